// One step of an explanation: what it puts on the board, and its proof as a list.
/** @import { Candidate, Deduction } from "#types" */
/** @import { BoardDrawing, Scene } from "#page/board.js" */
import { SYMBOLS, create, matches, setShape } from "#page/board.js";

/** Gives the words of a message in the reader's language.
 * @typedef {(id: string, values?: Record<string, string | number>) => string} Say */

/** More arrows at once are drawn faint, and far more not at all. */
const [MOST_STRONG_ARROWS, MOST_FAINT_ARROWS] = [20, 60];

/** The step as a whole for line 0, or else that line of its proof, counted from 1.
 * @type {(drawing: BoardDrawing, step: Deduction, line: number) => Scene} */
export function sceneOf({ board, cells, size }, step, line) {
  /** @type {(cell: [number, number], n: number) => Candidate[]} */
  const marksIn = (cell, n) =>
    [...step.marks.slice(size * n, size * (n + 1)).replaceAll(".", "")].map((mark) => [
      ...cell,
      SYMBOLS.indexOf(mark) + 1,
    ]);
  const area = step.houses.flatMap((name) => board.houses[name] ?? []);
  const position = {
    grid: step.grid,
    sets: step.sets,
    ties: step.ties,
    marks: cells.flatMap((cell, n) => (step.grid[n] === "." ? marksIn(cell, n) : [])),
  };
  const result = { place: step.place, eliminate: step.eliminate };
  const current = step.lines[line - 1];
  if (current) {
    const earlier = [];
    for (let known = step.lines[current.follows ?? -1]; known; known = step.lines[known.follows ?? -1]) {
      earlier.unshift(...known.links);
    }
    /** @type {[number, number][]} */
    const pattern = current.links.map(({ candidate: [row, column] }) => [row, column]);
    return {
      ...position,
      ...(line === step.lines.length && result),
      fills: { pattern },
      links: current.links,
      earlier,
    };
  }
  const all = step.links.flat();
  const arrows = all.flatMap((link) => link.from).length;
  const whole = { ...position, ...result, fills: { area, pattern: arrows > MOST_FAINT_ARROWS ? [] : step.cells } };
  const unset = step.pattern.filter((candidate) => !step.sets.flat().some(matches(candidate)));
  if (!all.length) return { ...whole, links: unset.map((candidate) => ({ candidate, on: true, from: [] })) };
  if (step.links.length === 1 && arrows <= MOST_STRONG_ARROWS) return { ...whole, links: all };
  const assumptions = step.links.flatMap((branch) => branch.slice(0, 1));
  return { ...whole, links: assumptions, traces: arrows > MOST_FAINT_ARROWS ? [] : all };
}

/** The name of a technique as it stands in the ids of messages.
 * @type {(technique: string) => string} */
export const slugOf = (technique) => technique.toLowerCase().replaceAll(" ", "-");

/** What a step does, for those who do not know its notation.
 * @type {(step: Deduction, say: Say) => string} */
export function effectInWords({ place, eliminate }, say) {
  const first = place[0] ?? eliminate[0];
  if (!first) return "";
  const id = place[0] ? "page-places" : eliminate[1] ? "page-removes-more" : "page-removes";
  return say(id, { row: first[0], column: first[1], digit: SYMBOLS.charAt(first[2] - 1) });
}

/** The inside of an element that shows which shape is which set.
 * @type {(step: Deduction) => string} */
export const setKey = ({ sets }) =>
  sets
    .map((_, n) => {
      const shape = `<svg class="board" viewBox="-15 -15 30 30" aria-hidden="true">${setShape(n, 0, 0)}</svg>`;
      return `<span>${shape}${String.fromCharCode(65 + n)}</span>`;
    })
    .join("");

/** The lines of a proof as buttons, under the headings of their branches. Up and Down move among them. */
export class ProofList {
  /**
   * @param {Deduction} step
   * @param {Say} say
   * @param {(line: number) => void} choose
   */
  constructor(step, say, choose) {
    this.element = create("ol", { class: "proof", "aria-label": say("page-proof") });
    this.buttons = step.details.map((text, n) => {
      const [button, heading] = [create("button", { type: "button" }, text.trim()), step.lines[n]?.heading];
      const depth = (text.length - text.trimStart().length) / 4;
      const item = create("li", {}, ...(heading ? [create("strong", {}, heading)] : []), button);
      item.style.marginLeft = `${depth}rem`;
      button.onclick = () => {
        choose(n + 1);
      };
      button.onkeydown = (event) => {
        const next = n + Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
        if (next === n || !this.buttons[next] || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.stopPropagation();
        choose(next + 1);
        this.buttons[next].focus();
      };
      this.element.append(item);
      return button;
    });
    this.element.hidden = !this.buttons.length;
  }

  /** Marks a line, counted from 1, and brings it into view.
   * @param {number} line */
  show(line) {
    this.buttons.forEach((button, n) => {
      button.setAttribute("aria-current", String(n === line - 1));
      button.tabIndex = n === Math.max(0, line - 1) ? 0 : -1;
    });
    this.buttons[line - 1]?.parentElement?.scrollIntoView({ block: "nearest" });
  }
}
