// @ts-check
"use strict";

/**
 * The steps come as `explain --format json` writes them, with rows and columns counted from 1.
 * @typedef {[row: number, column: number, digit: number]} Candidate
 * @typedef {{cells: number[][], sum: number}} Cage
 * @typedef {{candidate: Candidate, on: boolean, from: Candidate[]}} Link
 * @typedef {{technique: string, text: string, details: string[], eureka: string[], effect: string,
 *   grid: string, marks: string, houses: string[], cells: number[][], pattern: Candidate[],
 *   links: Link[][], place: Candidate[], eliminate: Candidate[]}} Step
 */

/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);

/** @type {{givens: string, solution: string, regions: number[], cages: Cage[],
 *   houses: Record<string, number[][]>, steps: Step[]}} */
const { givens, solution, regions, cages, houses, steps } = JSON.parse(element("data").textContent);
const last = steps.length;
steps.push({
  technique: "Solved", text: "", details: [], eureka: [], effect: "", grid: solution,
  marks: "", houses: [], cells: [], pattern: [], links: [], place: [], eliminate: [],
});

const SIZE = Math.sqrt(givens.length);
const SYMBOLS = [..."123456789ABCDEFG".slice(0, SIZE)];
/** Candidates stand in so many columns and rows, below a killer's sums and inside its cages. */
const ACROSS = Math.ceil(Math.sqrt(SIZE));
const DOWN = Math.ceil(SIZE / ACROSS);
const PITCH = 18.5;
const [ROOM_FOR_A_SUM, CAGE_INSET] = [cages.length ? 18 : 0, 4];
const SIDE = Math.max(3, ACROSS) * PITCH + 4.5 + ROOM_FOR_A_SUM;
const RADIUS = 9;
let [current, branch, digit] = [0, 0, 0];

/** Whether two cells or two candidates are the same, or a candidate is in a cell.
 * @type {(one: number[]) => (other: number[]) => boolean} */
const matches = (one) => (other) => one.every((part, n) => part === other[n]);

/** @type {(cell: number[]) => number[]} */
const corner = ([row, column]) => [(column - 1) * SIDE, (row - 1) * SIDE];

/** @type {(names: string[], cell: number[]) => boolean} */
const isInAny = (names, cell) => names.some((name) => houses[name].some(matches(cell)));

/** @type {(candidate: Candidate) => number[]} */
function centre(candidate) {
  const [[x, y], place] = [corner(candidate), candidate[2] - 1];
  const [column, row] = [(place % ACROSS) - (ACROSS - 1) / 2, Math.floor(place / ACROSS) - (DOWN - 1) / 2];
  return [x + SIDE / 2 + PITCH * column, y + SIDE / 2 + PITCH * row + ROOM_FOR_A_SUM / 4];
}

/** The outline of some cells, moved inwards by `inset`.
 * @type {(cells: number[][], inset: number) => string} */
function outline(cells, inset) {
  /** @type {(row: number, column: number) => boolean} */
  const has = (row, column) => cells.some(matches([row, column]));
  return cells.flatMap(([row, column]) => [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([down, right]) => {
    if (has(row + down, column + right)) return "";
    const [[x, y], reach] = [corner([row, column]), SIDE / 2 - inset];
    const ends = [1, -1].map((way) => {
      const [nextRow, nextColumn] = [row + way * right, column + way * down];
      const beyond = !has(nextRow, nextColumn) ? -inset : has(nextRow + down, nextColumn + right) ? inset : 0;
      const along = way * (SIDE / 2 + beyond);
      return `${x + SIDE / 2 + right * reach + down * along} ${y + SIDE / 2 + down * reach + right * along}`;
    });
    return `M${ends.join("L")}`;
  })).join("");
}

const CELLS = [...givens].map((_, cell) => [Math.floor(cell / SIZE) + 1, (cell % SIZE) + 1]);
const EXTRA_HOUSES = Object.keys(houses).filter((name) => /diagonal|window/.test(name));

/** What no step changes: the lines, their numbers, the cages and their sums.
 * @type {() => string} */
function frame() {
  let [thin, thick, rest] = ["", "", ""];
  for (let n = 0; n < SIZE; n++) {
    const [at, middle] = [n * SIDE, (n + 0.5) * SIDE];
    thin += `M${at} 0V${SIZE * SIDE}M0 ${at}H${SIZE * SIDE}`;
    thick += outline(CELLS.filter((_, cell) => regions[cell] === n), 0);
    rest += `<text class="label" x="${middle}" y="-12">c${n + 1}</text><text class="label" x="-14" y="${middle}">r${n + 1}</text>`;
  }
  for (const { cells, sum } of cages) {
    const [x, y] = corner(cells[0]);
    rest += `<path class="cage" d="${outline(cells, CAGE_INSET)}"/><text class="sum" x="${x + 6}" y="${y + 11}">${sum}</text>`;
  }
  return `<path class="thin" d="${thin}"/><path class="thick" d="${thick}"/>${rest}`;
}

/** Bent a little, so that links along a line do not hide each other.
 * @type {(from: Candidate, to: Candidate, strong: boolean) => string} */
function arrow(from, to, strong) {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bend = (length < 30 ? 22 : Math.min(26, length / 5)) / length;
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
  /** @type {(px: number, py: number) => string} */
  const rim = (px, py) => {
    const share = (RADIUS + 1) / Math.hypot(x - px, y - py);
    return `${px + (x - px) * share} ${py + (y - py) * share}`;
  };
  return `<path class="link ${strong ? "" : "weak"}" d="M${rim(x1, y1)}Q${x} ${y} ${rim(x2, y2)}"/>`;
}

/** @type {(step: Step, links: Link[], candidate: Candidate) => string} */
function pencilMark(step, links, candidate) {
  const [x, y] = centre(candidate);
  const isThis = matches(candidate);
  const link = links.find((link) => isThis(link.candidate));
  const [removed, placed] = [step.eliminate.some(isThis), step.place.some(isThis)];
  const on = !removed && (link ? link.on : !links.length && step.pattern.some(isThis));
  let shape = link || on ? `<circle class="${on ? "on" : "off"}" cx="${x}" cy="${y}" r="${RADIUS}"/>` : "";
  if (placed) shape = `<rect class="placed" x="${x - 10}" y="${y - 10}" width="20" height="20"/>`;
  if (removed) shape += `<path class="cross" d="M${x - 8} ${y - 8}l16 16m0 -16l-16 16"/>`;
  const value = candidate[2];
  const style = `${on || placed ? "light" : ""} ${digit && value !== digit && !shape ? "faded" : ""}`;
  return `${shape}<text class="mark ${style}" x="${x}" y="${y}">${SYMBOLS[value - 1]}</text>`;
}

/** @type {(step: Step) => string} */
function board(step) {
  const links = step.links[branch] ?? [];
  const cells = links.length ? links.map((link) => link.candidate) : step.cells;
  let [fills, figures] = ["", ""];
  CELLS.forEach((at, cell) => {
    const [x, y] = corner(at);
    const values = [...step.marks.slice(SIZE * cell, SIZE * (cell + 1)).replaceAll(".", "")].map((mark) => parseInt(mark, 17));
    const lit = values.includes(digit) || step.grid[cell] === SYMBOLS[digit - 1];
    const kinds = [isInAny(step.houses, at) && "area", cells.some(matches(at)) && "cell", isInAny(EXTRA_HOUSES, at) && "extra", lit && "lit"];
    for (const kind of kinds) {
      if (kind) fills += `<rect class="${kind}" x="${x}" y="${y}" width="${SIDE}" height="${SIDE}"/>`;
    }
    figures += step.grid[cell] === "."
      ? values.map((value) => pencilMark(step, links, [at[0], at[1], value])).join("")
      : `<text class="${givens[cell] === "." ? "entry" : "given"}" x="${x + SIDE / 2}" y="${y + SIDE / 2}">${step.grid[cell]}</text>`;
  });
  const arrows = links.flatMap((link) => link.from.map((from) => arrow(from, link.candidate, link.on)));
  const tip = '<marker id="tip" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L6 3L0 6z"/></marker>';
  return tip + fills + frame() + arrows.join("") + figures;
}

/** @type {(id: string, labels: string[], pressed: number, choose: (n: number) => void) => void} */
function buttons(id, labels, pressed, choose) {
  const row = element(id);
  while (row.children.length > labels.length) row.lastChild.remove();
  labels.forEach((label, n) => {
    const button = row.children[n] ?? row.appendChild(document.createElement("button"));
    button.textContent = label;
    button.setAttribute("aria-pressed", String(n === pressed));
    button.onclick = () => choose(n);
  });
}

/** @type {() => void} */
function draw() {
  const step = steps[current];
  element("board").innerHTML = board(step);
  element("technique").textContent = current < last ? `${current + 1} of ${last}: ${step.technique}` : step.technique;
  element("text").textContent = step.text;
  element("effect").textContent = step.effect;
  element("eureka").textContent = step.eureka.join("\n");
  element("details").textContent = step.details.join("\n");
  Object.assign(element("slider"), { max: last, value: current });
  element("back").disabled = element("before").disabled = current === 0;
  element("next").disabled = element("beyond").disabled = current === last;
  buttons("digits", SYMBOLS, digit - 1, (n) => highlight(n + 1));
  buttons("branches", step.links.length > 1 ? step.links.map((_, n) => `Branch ${n + 1}`) : [], branch, showBranch);
}

/** @type {(n: number) => void} */
function go(n) {
  [current, branch] = [Math.max(0, Math.min(last, n || 0)), 0];
  location.replace(`#${current + 1}`);
  draw();
}

/** @type {(direction: number) => void} */
function skipSingles(direction) {
  let n = current + direction;
  while (steps[n]?.technique.includes("Single")) n += direction;
  go(n);
}

/** @type {(value: number) => void} */
function highlight(value) {
  digit = value === digit ? 0 : value;
  draw();
}

/** @type {(n: number) => void} */
function showBranch(n) {
  branch = n % Math.max(1, steps[current].links.length);
  draw();
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: (element("back").onclick = () => go(current - 1)),
  ArrowRight: (element("next").onclick = () => go(current + 1)),
  ArrowUp: (element("before").onclick = () => skipSingles(-1)),
  ArrowDown: (element("beyond").onclick = () => skipSingles(1)),
  Home: () => go(0),
  End: () => go(last),
  b: () => showBranch(branch + 1),
};
document.onkeydown = (event) => {
  const action = /^\d$/.test(event.key) ? () => highlight(Number(event.key)) : keys[event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
};
element("board").setAttribute("viewBox", `-28 -22 ${SIZE * SIDE + 32} ${SIZE * SIDE + 26}`);
element("slider").oninput = () => go(Number(element("slider").value));
go(Math.floor(Number(location.hash.slice(1))) - 1);
