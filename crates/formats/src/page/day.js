// One day's game on a paper's site. The player's work stays in this browser.
/** @import { Board, Candidate, Cell } from "#types" */
import { BoardDrawing, SYMBOLS, create } from "#page/board.js";

/**
 * @typedef {{ version: number, date: string, title: string, grade: string, stars: number | null, rules: string, board: Board, solution: string }} Day
 * @typedef {{ version: 1, grid: string, marks: Candidate[], isSolved: boolean }} Work
 * @typedef {(id: string, values?: Record<string, string | number>) => string} Say
 */

/** Several series may share a site, each in its own folder.
 * @type {(date: string) => string} */
const keyOf = (date) => `ninefold-daily ${new URL(".", location.href).pathname}${date}`;

/** A frame in another site may be refused all storage, and then the game is only not kept.
 * @type {(date: string) => Work | undefined} */
export function workOn(date) {
  try {
    /** @type {unknown} */
    const work = JSON.parse(localStorage.getItem(keyOf(date)) ?? "null");
    return work instanceof Object && "version" in work && work.version === 1 ? /** @type {Work} */ (work) : undefined;
  } catch {
    return undefined;
  }
}

export class Game {
  /** @type {Cell} */
  #cursor = [1, 1];
  /** @type {Work[]} */
  #earlier = [];
  #isChecking = false;

  /**
   * @param {Day} day
   * @param {Say} say
   */
  constructor(day, say) {
    const { givens } = day.board;
    this.day = day;
    this.say = say;
    this.drawing = new BoardDrawing(day.board);
    const kept = workOn(day.date);
    // The editor may have changed the day's puzzle since.
    const fits =
      kept?.grid.length === givens.length && Array.from(givens).every((it, n) => it === "." || it === kept.grid[n]);
    /** @type {Work} */
    this.work = kept && fits ? kept : { version: 1, grid: givens, marks: [], isSolved: false };
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    const attributes = { class: "board", viewBox: this.drawing.bareViewBox, tabindex: "0", role: "application" };
    for (const [name, value] of Object.entries(attributes)) this.svg.setAttribute(name, value);
    this.svg.onpointerdown = (event) => this.#point(event);
    /** @type {(words: string, press: () => void) => HTMLButtonElement} */
    const button = (words, press) => Object.assign(create("button", { type: "button" }, words), { onclick: press });
    const digits = Array.from(SYMBOLS.slice(0, this.drawing.size), (symbol) => button(symbol, () => this.#put(symbol)));
    this.notes = button(say("page-notes"), () => this.notes.setAttribute("aria-pressed", String(!this.#takesNotes())));
    this.notes.setAttribute("aria-pressed", "false");
    this.status = create("p", { role: "status" });
    const stars = day.stars ? ` ${"★".repeat(day.stars)}${"☆".repeat(5 - day.stars)}` : "";
    const tools = [
      this.notes,
      button(say("page-erase"), () => this.#put(".")),
      button(say("page-undo"), () => this.#keep(this.#earlier.pop() ?? this.work)),
      button(say("page-check"), () => this.#show(true)),
    ];
    this.element = create(
      "div",
      { class: "day" },
      create(
        "div",
        { class: "about" },
        create("h2", {}, day.title),
        create("span", { class: "quiet" }, day.grade + stars),
      ),
      this.svg,
      create("div", { class: "pad" }, ...digits),
      create("div", { class: "tools" }, ...tools),
      this.status,
    );
    this.element.onkeydown = (event) => this.#press(event);
    this.#show();
  }

  #takesNotes() {
    return this.notes.getAttribute("aria-pressed") === "true";
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    this.#select([Math.ceil(y / this.drawing.side), Math.ceil(x / this.drawing.side)]);
  }

  /** @param {Cell} cell */
  #select(cell) {
    if (this.drawing.placeOf(cell) >= 0) this.#cursor = cell;
    this.#show(this.#isChecking);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [key, [row, column]] = [event.key.toUpperCase(), this.#cursor];
    /** @type {(less: string, more: string) => number} */
    const step = (less, more) => Number(key === more) - Number(key === less);
    if (key.startsWith("ARROW"))
      this.#select([row + step("ARROWUP", "ARROWDOWN"), column + step("ARROWLEFT", "ARROWRIGHT")]);
    else if (["BACKSPACE", "DELETE", "0"].includes(key)) this.#put(".");
    else if (key.length === 1 && SYMBOLS.slice(0, this.drawing.size).includes(key)) this.#put(key);
    else return;
    event.preventDefault();
  }

  /** @param {string} symbol */
  #put(symbol) {
    const [[row, column], { grid, marks }] = [this.#cursor, this.work];
    const [place, digit] = [this.drawing.placeOf(this.#cursor), SYMBOLS.indexOf(symbol) + 1];
    if (this.day.board.givens[place] !== ".") return;
    const isNote = digit > 0 && this.#takesNotes();
    const rest = marks.filter(
      (mark) => mark[0] !== row || mark[1] !== column || (digit > 0 && !(isNote && mark[2] === digit)),
    );
    if (isNote && rest.length === marks.length) rest.push([row, column, digit]);
    const next = grid.slice(0, place) + (isNote ? "." : symbol) + grid.slice(place + 1);
    this.#earlier.push(this.work);
    this.#keep({ version: 1, grid: next, marks: rest, isSolved: next === this.day.solution });
  }

  /** @param {Work} work */
  #keep(work) {
    this.work = work;
    try {
      localStorage.setItem(keyOf(this.day.date), JSON.stringify(work));
    } catch {
      // The game goes on without storage.
    }
    this.#show(!work.grid.includes("."));
  }

  #show(isChecking = false) {
    this.#isChecking = isChecking;
    const [{ grid, marks, isSolved }, { drawing, day, say }, [row, column]] = [this.work, this, this.#cursor];
    const wrong = drawing.cells.filter((_, n) => isChecking && grid[n] !== "." && grid[n] !== day.solution[n]);
    const shown = marks.filter((mark) => grid[drawing.placeOf(mark)] === ".");
    this.svg.innerHTML = drawing.draw({ grid, marks: shown, fills: { cursor: isSolved ? [] : [this.#cursor], wrong } });
    const digit = grid.charAt(drawing.placeOf(this.#cursor)).replace(".", "–");
    this.svg.setAttribute("aria-label", say("page-cell", { row, column, digit }));
    const verdict = wrong.length ? say("page-mistakes", { count: wrong.length }) : say("page-right-so-far");
    this.status.textContent = isSolved ? say("page-solved") : isChecking ? verdict : day.rules;
    this.status.className = isSolved ? "solved" : "quiet";
  }
}
