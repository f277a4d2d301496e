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
 * @property {Candidate[]} [place]
 * @property {Candidate[]} [eliminate]
 * @property {number} [digit] Other marks fade.
 */

const PITCH = 18.5;
const RADIUS = 9.5;
/** A wrong cell lies inside the frame of the cursor, so that both show.
 * @type {Record<string, number | undefined>} */
const FILL_INSETS = { cursor: 3, doubt: 3, wrong: 6 };
const [OUTLINE_INSET, CAGE_INSET] = [2, 4];
/** The room for the names of rows and columns, and for half of the outer line. */
const [LEFT, TOP, RIM] = [30, 22, 2];

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** Whether two cells or two candidates are the same, or a candidate is in a cell.
 * @type {(one: number[]) => (other: number[]) => boolean} */
export const matches = (one) => (other) => one.every((part, n) => part === other[n]);

export class BoardDrawing {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.size = Math.sqrt(board.givens.length);
    /** @type {Cell[]} */
    this.cells = [...board.givens].map((_, n) => [Math.floor(n / this.size) + 1, (n % this.size) + 1]);
    this.shaded = board.drawing.flatMap((mark) => ("shade" in mark ? mark.shade : []));
    this.cages = board.drawing.flatMap((mark) => ("dashes" in mark ? [mark.dashes] : []));
    // Pencil marks stand in so many columns and rows, inside the cages and below their labels.
    this.across = Math.ceil(Math.sqrt(this.size));
    this.down = Math.ceil(this.size / this.across);
    this.roomForSum = this.cages.length ? 26 : 0;
    this.side = Math.max(3, this.across) * PITCH + 4.5 + this.roomForSum;
    const whole = this.size * this.side;
    const [width, height] = [LEFT + whole + RIM, TOP + whole + RIM];
    this.viewBox = `${-LEFT} ${-TOP} ${width} ${height}`;
    /** Where the cells lie in the picture, as a value of CSS. */
    this.inset = [TOP / height, RIM / width, RIM / height, LEFT / width].map((share) => `${100 * share}%`).join(" ");
    this.lines = this.#lines();
  }

  /** The inside of an `svg` element.
   * @param {Scene} scene */
  draw(scene) {
    const whole = this.size * this.side;
    const fills = Object.entries({ shaded: this.shaded, ...scene.fills });
    return [
      `<rect class="paper" width="${whole}" height="${whole}"/>`,
      ...fills.flatMap(([kind, cells]) => cells.map((cell) => this.#fill(kind, cell))),
      this.lines,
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
    let [thin, thick, rest] = ["", "", ""];
    const whole = this.size * this.side;
    for (let n = 0; n < this.size; n++) {
      const [at, middle] = [n * this.side, (n + 0.5) * this.side];
      thin += `M${at} 0V${whole}M0 ${at}H${whole}`;
      thick += this.#outline(
        this.cells.filter((_, cell) => this.board.regions[cell] === n),
        0,
      );
      rest += `<text class="label" x="${middle}" y="-12">c${n + 1}</text>`;
      rest += `<text class="label" x="-16" y="${middle}">r${n + 1}</text>`;
    }
    rest += this.board.drawing.map((mark) => this.#ruleMark(mark)).join("");
    return `<path class="thin" d="${thin}"/><path class="thick" d="${thick}"/>${rest}`;
  }

  /** A shade is left out, since it lies under the fills of a scene.
   * @type {(mark: Mark) => string} */
  #ruleMark(mark) {
    if ("shade" in mark) return "";
    if ("outline" in mark) return `<path class="rule" d="${this.#outline(mark.outline, OUTLINE_INSET)}"/>`;
    if ("line" in mark) {
      const ends = mark.line.map((point) => point.map((cells) => cells * this.side).join(" "));
      return `<path class="rule" d="M${ends.join("L")}"/>`;
    }
    const [cells, label] = mark.dashes;
    const [x, y] = this.#corner(cells[0] ?? [1, 1]);
    const dashes = `<path class="cage" d="${this.#outline(cells, CAGE_INSET)}"/>`;
    return `${dashes}<text class="sum" x="${x + 6}" y="${y + 16}">${label}</text>`;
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
  #mark({ links = [], earlier = [], place = [], eliminate = [], digit }, mark) {
    const [[x, y], isThis] = [this.#centre(mark), matches(mark)];
    const current = links.find((link) => isThis(link.candidate));
    const claim = current ?? earlier.findLast((link) => isThis(link.candidate));
    const isInFront = current !== undefined || links.some((link) => link.from.some(isThis));
    const [isRemoved, isPlaced] = [eliminate.some(isThis), place.some(isThis)];
    const isOn = claim?.on === true && !isRemoved;
    const style = `${isOn ? "on" : "off"} ${isInFront ? "" : "earlier"}`;
    let shape = claim ? `<circle class="${style}" cx="${x}" cy="${y}" r="${RADIUS}"/>` : "";
    if (isPlaced) shape = `<rect class="placed" x="${x - 10}" y="${y - 10}" width="20" height="20"/>`;
    if (isRemoved) shape += `<path class="cross" d="M${x - 8} ${y - 8}l16 16m0 -16l-16 16"/>`;
    const ink = (isOn && isInFront) || isPlaced ? "light" : digit && mark[2] !== digit && !shape ? "faded" : "";
    return `${shape}<text class="mark ${ink}${this.roomForSum ? " caged" : ""}" x="${x}" y="${y}">${SYMBOLS.charAt(mark[2] - 1)}</text>`;
  }
}
