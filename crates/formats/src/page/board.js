// Draws a grid of any size and rules as SVG. Rows and columns count from 1.
/** @import { Board, Candidate, Cell, ChainLink, Mark } from "#types" */

/**
 * What is on the board besides its lines.
 * @typedef {object} Scene
 * @property {string} grid A character a cell.
 * @property {Candidate[]} [marks] The pencil marks.
 * @property {Record<string, Cell[]>} [fills] For each class of style, its cells. Later ones lie on top.
 * @property {ChainLink[]} [links] Claims about marks, with their arrows.
 * @property {ChainLink[]} [earlier] The same in the background.
 * @property {ChainLink[]} [traces] Faint arrows alone.
 * @property {Candidate[][]} [sets] Parts of a pattern, each in a shape of its own.
 * @property {Candidate[][]} [ties] Candidates that a band joins.
 * @property {Candidate[]} [place]
 * @property {Candidate[]} [eliminate]
 * @property {number} [digit] Other marks fade.
 */

const PITCH = 18.5;
const RADIUS = 9.5;
/** A wrong cell lies inside the frame of the cursor, so that both show.
 * @type {Record<string, number | undefined>} */
const FILL_INSETS = { cursor: 3, doubt: 3, wrong: 6 };
const OUTLINE_INSET = 2;
/** Cages lie closer to their edges than in print, to leave room for pencil marks. */
const CAGE_PULL = 0.05;
/** The room for the names of rows and columns, and for half of the outer line. */
const [LEFT, TOP, RIM] = [30, 22, 2];

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** For sets A, B and so on: a diamond, a hexagon, two triangles and a leaf, round their centres. */
const SET_SHAPES = [
  "m0 -12l12 12l-12 12l-12 -12z",
  "m-5.5 -9.5h11l5.5 9.5l-5.5 9.5h-11l-5.5 -9.5z",
  "m0 -14l12.5 23h-25z",
  "m0 14l12.5 -23h-25z",
  "m-9.5 -9.5h9.5a9.5 9.5 0 0 1 9.5 9.5v9.5h-9.5a9.5 9.5 0 0 1 -9.5 -9.5z",
];

/** The shape of a set, by its place.
 * @type {(set: number, x: number, y: number) => string} */
export function setShape(set, x, y) {
  const look = set % SET_SHAPES.length;
  return `<path class="set set-${look}" d="M${x} ${y}${SET_SHAPES[look] ?? ""}"/>`;
}

/** Whether two cells or two candidates are the same, or a candidate is in a cell.
 * @type {(one: number[]) => (other: number[]) => boolean} */
export const matches = (one) => (other) => one.every((part, n) => part === other[n]);

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
export const create = (tag, attributes, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
};

export class BoardDrawing {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const houses = Object.values(board.houses);
    /** The number of digits. */
    this.size = houses[0]?.length ?? 0;
    /** In reading order. */
    this.cells = [...new Map(houses.flat().map((cell) => [cell.join(), cell])).values()].sort(
      (one, other) => one[0] - other[0] || one[1] - other[1],
    );
    this.places = new Map(this.cells.map((cell, n) => [cell.join(), n]));
    /** The number of rows, which in a samurai is more than its size. */
    this.span = this.cells.at(-1)?.[0] ?? 0;
    this.shaded = board.drawing.flatMap((mark) => ("shade" in mark ? mark.shade : []));
    this.cages = board.drawing.flatMap((mark) => ("dashes" in mark ? [mark.dashes] : []));
    // Pencil marks stand in so many columns and rows, inside the cages and below their labels.
    this.across = Math.ceil(Math.sqrt(this.size));
    this.down = Math.ceil(this.size / this.across);
    this.roomForSum = this.cages.length ? 26 : 0;
    const roomForDots = board.drawing.some((mark) => "dot" in mark || "sign" in mark) ? 20 : 0;
    this.side = Math.max(3, this.across) * PITCH + 4.5 + Math.max(this.roomForSum, roomForDots);
    this.before = board.margins[0] * this.side;
    const [whole, left, top] = [this.span * this.side, LEFT + this.before, TOP + this.before];
    const after = RIM + board.margins[1] * this.side;
    const [width, height] = [left + whole + after, top + whole + after];
    this.viewBox = `${-left} ${-top} ${width} ${height}`;
    const [start, span] = [-RIM - this.before, RIM + this.before + whole + after];
    /** Without the numbers of the rows and the columns. */
    this.bareViewBox = `${start} ${start} ${span} ${span}`;
    /** Where the cells lie in the picture, as a value of CSS. */
    this.inset = [top / height, after / width, after / height, left / width]
      .map((share) => `${100 * share}%`)
      .join(" ");
    this.squares = this.cells
      .map((cell) => `M${this.#corner(cell).join(" ")}h${this.side}v${this.side}h${-this.side}z`)
      .join("");
    this.lines = this.#lines();
  }

  /** A cell's place in reading order, or -1 if the board lacks it.
   * @type {(cell: Cell | Candidate) => number} */
  placeOf([row, column]) {
    return this.places.get(`${row},${column}`) ?? -1;
  }

  /** The inside of an `svg` element.
   * @param {Scene} scene */
  draw(scene) {
    const fills = Object.entries({ shaded: this.shaded, ...scene.fills });
    return [
      `<path class="paper" d="${this.squares}"/>`,
      ...fills.flatMap(([kind, cells]) => cells.map((cell) => this.#fill(kind, cell))),
      this.lines,
      ...(scene.ties ?? []).map(
        (tie) => `<path class="tie" d="M${tie.map((own) => this.#centre(own).join(" ")).join("L")}"/>`,
      ),
      `<g class="faint">${this.#arrows([...(scene.earlier ?? []), ...(scene.traces ?? [])])}</g>`,
      `<g class="arrows">${this.#arrows(scene.links ?? [])}</g>`,
      ...this.cells.map((cell, n) => this.#digit(cell, scene.grid.charAt(n), this.board.givens[n] !== ".")),
      ...(scene.marks ?? []).map((mark) => this.#mark(scene, mark)),
    ].join("");
  }

  /** @type {(cell: Cell | Candidate) => [number, number]} */
  #corner([row, column]) {
    return [(column - 1) * this.side, (row - 1) * this.side];
  }

  /** @type {(candidate: Candidate) => [number, number]} */
  #centre(candidate) {
    const [[x, y], place] = [this.#corner(candidate), candidate[2] - 1];
    const column = (place % this.across) - (this.across - 1) / 2;
    const row = Math.floor(place / this.across) - (this.down - 1) / 2;
    return [x + this.side / 2 + PITCH * column, y + this.side / 2 + PITCH * row + this.roomForSum / 3];
  }

  /** @type {(kind: string, cell: Cell) => string} */
  #fill(kind, cell) {
    const [[x, y], inset] = [this.#corner(cell), FILL_INSETS[kind] ?? 0];
    const side = this.side - 2 * inset;
    return `<rect class="${kind}" x="${x + inset}" y="${y + inset}" width="${side}" height="${side}"/>`;
  }

  /** The outline of some cells, moved inwards by `inset`.
   * @type {(cells: Cell[], inset: number) => string} */
  #outline(cells, inset) {
    /** @type {(row: number, column: number) => boolean} */
    const has = (row, column) => cells.some(matches([row, column]));
    /** @type {[number, number][]} */
    const sides = [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ];
    const half = this.side / 2;
    return cells
      .flatMap(([row, column]) =>
        sides.map(([down, right]) => {
          if (has(row + down, column + right)) return "";
          const [[x, y], reach] = [this.#corner([row, column]), half - inset];
          const ends = [1, -1].map((way) => {
            const [nextRow, nextColumn] = [row + way * right, column + way * down];
            const beyond = !has(nextRow, nextColumn) ? -inset : has(nextRow + down, nextColumn + right) ? inset : 0;
            const along = way * (half + beyond);
            return `${x + half + right * reach + down * along} ${y + half + down * reach + right * along}`;
          });
          return `M${ends.join("L")}`;
        }),
      )
      .join("");
  }

  /** What no scene changes: the lines, their names, and what the rules draw. */
  #lines() {
    const { regions, drawing } = this.board;
    const walls = [...new Set(regions)].map((region) =>
      this.#outline(
        this.cells.filter((_, n) => regions[n] === region),
        0,
      ),
    );
    const names = Array.from({ length: this.span }, (_, n) => {
      const middle = (n + 0.5) * this.side;
      const column = `<text class="label" x="${middle}" y="${-12 - this.before}">c${n + 1}</text>`;
      return `${column}<text class="label" x="${-16 - this.before}" y="${middle}">r${n + 1}</text>`;
    });
    return [
      ...drawing.map((mark) => this.#under(mark)),
      `<path class="thin" d="${this.squares}"/><path class="thick" d="${walls.join("")}"/>`,
      ...names,
      ...drawing.map((mark) => this.#over(mark)),
    ].join("");
  }

  /** @type {(points: [number, number][]) => string} */
  #through(points) {
    return `M${points.map((point) => point.map((cells) => cells * this.side).join(" ")).join("L")}`;
  }

  /** @type {(points: [number, number][], width: number, tone: string) => string} */
  #stroke(points, width, tone) {
    return `<path class="stroke ${tone}-tone" stroke-width="${width * this.side}" d="${this.#through(points)}h.01"/>`;
  }

  /** What lies under the lines. A shade is left out, since it lies under the fills of a scene too.
   * @type {(mark: Mark) => string} */
  #under(mark) {
    if ("stroke" in mark) return this.#stroke(...mark.stroke);
    if ("patch" in mark) return `<path class="patch ${mark.patch[1]}-tone" d="${this.#through(mark.patch[0])}z"/>`;
    return "";
  }

  /** @type {(mark: Mark) => string} */
  #over(mark) {
    if ("outline" in mark) return `<path class="rule" d="${this.#outline(mark.outline, OUTLINE_INSET)}"/>`;
    if ("line" in mark) return `<path class="rule" d="${this.#through(mark.line)}"/>`;
    if ("dot" in mark) return this.#stroke([mark.dot[0]], mark.dot[1], mark.dot[2]);
    if ("sign" in mark) return this.#stroke(mark.sign, 0.04, "ink");
    if ("label" in mark) {
      const [[x, y], size, text] = mark.label;
      return `<text class="clue" x="${x * this.side}" y="${y * this.side}" font-size="${size * this.side}">${text}</text>`;
    }
    if (!("dashes" in mark)) return "";
    const [cells, label, inside] = mark.dashes;
    const [[x, y], inset] = [this.#corner(cells[0] ?? [1, 1]), (inside - CAGE_PULL) * this.side];
    const dashes = `<path class="cage" d="${this.#outline(cells, inset)}"/>`;
    return `${dashes}<text class="sum" x="${x + inset + 2}" y="${y + inset + 12}">${label}</text>`;
  }

  /** @type {(links: ChainLink[]) => string} */
  #arrows(links) {
    return links
      .flatMap(({ from, candidate, on }) => from.map((source) => this.#arrow(source, candidate, on)))
      .join("");
  }

  /** Bent a little, so that links along a line do not hide each other.
   * @type {(from: Candidate, to: Candidate, isStrong: boolean) => string} */
  #arrow(from, to, isStrong) {
    const [[x1, y1], [x2, y2]] = [this.#centre(from), this.#centre(to)];
    const length = Math.hypot(x2 - x1, y2 - y1);
    if (!length) return "";
    const bend = (length < 30 ? 22 : Math.min(26, length / 5)) / length;
    const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
    /** So far from an end towards the bend, and so far to the side.
     * @type {(endX: number, endY: number, far: number, aside?: number) => string} */
    const near = (endX, endY, far, aside = 0) => {
      const distance = Math.hypot(x - endX, y - endY);
      const [dx, dy] = [(x - endX) / distance, (y - endY) / distance];
      return `${endX + dx * far - dy * aside} ${endY + dy * far + dx * aside}`;
    };
    const line = `M${near(x1, y1, RADIUS)}Q${x} ${y} ${near(x2, y2, RADIUS + 7)}`;
    const tip = `M${near(x2, y2, RADIUS)}L${near(x2, y2, RADIUS + 10, 4.5)} ${near(x2, y2, RADIUS + 10, -4.5)}z`;
    return `<path class="link ${isStrong ? "" : "weak"}" d="${line}"/><path class="tip" d="${tip}"/>`;
  }

  /** @type {(cell: Cell, symbol: string, isGiven: boolean) => string} */
  #digit(cell, symbol, isGiven) {
    if (!SYMBOLS.includes(symbol)) return "";
    const [[x, y], half] = [this.#corner(cell), this.side / 2];
    const place = `x="${x + half}" y="${y + half + this.roomForSum / 6}" font-size="${0.62 * this.side}"`;
    return `<text class="${isGiven ? "given" : "entry"}" ${place}>${symbol}</text>`;
  }

  /** @type {(scene: Scene, mark: Candidate) => string} */
  #mark({ links = [], earlier = [], sets = [], place = [], eliminate = [], digit }, mark) {
    const [[x, y], isThis] = [this.#centre(mark), matches(mark)];
    const current = links.find((link) => isThis(link.candidate));
    const claim = current ?? earlier.findLast((link) => isThis(link.candidate));
    const isInFront = current !== undefined || links.some((link) => link.from.some(isThis));
    const [isRemoved, isPlaced] = [eliminate.some(isThis), place.some(isThis)];
    const isOn = claim?.on === true && !isRemoved;
    const style = `${isOn ? "on" : "off"} ${isInFront ? "" : "earlier"}`;
    const set = sets.findIndex((members) => members.some(isThis));
    let shape = set < 0 ? "" : setShape(set, x, y);
    if (claim) shape = `<circle class="${style}" cx="${x}" cy="${y}" r="${RADIUS}"/>`;
    if (isPlaced) shape = `<rect class="placed" x="${x - 10}" y="${y - 10}" width="20" height="20"/>`;
    if (isRemoved) shape += `<path class="cross" d="M${x - 8} ${y - 8}l16 16m0 -16l-16 16"/>`;
    const ink = (isOn && isInFront) || isPlaced ? "light" : digit && mark[2] !== digit && !shape ? "faded" : "";
    return `${shape}<text class="mark ${ink}${this.roomForSum ? " caged" : ""}" x="${x}" y="${y}">${SYMBOLS.charAt(mark[2] - 1)}</text>`;
  }
}
