// Steps through an explanation. A place in it is written like "12", or "12.3" for a line of a proof.
/** @import { Deduction, Walkthrough } from "#types" */
/** @import { Say } from "#page/step.js" */
import { BoardDrawing, SYMBOLS, create } from "#page/board.js";
import { ProofList, effectInWords, sceneOf, setKey, slugOf } from "#page/step.js";

/** @type {(text: string, label: string, action: () => void) => HTMLButtonElement} */
function control(text, label, action) {
  const button = create("button", { type: "button", title: label, "aria-label": label }, text);
  button.onclick = action;
  return button;
}

export class WalkthroughView {
  #step = -1;
  #line = 0;
  #digit = 0;
  /** @type {ProofList | undefined} */
  #proof;
  #svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #slider = create("input", { type: "range", min: "1" });
  #words = create("div", { class: "words", "aria-live": "polite" });
  #details = create("div", {});
  #lineNumber = create("span", { class: "quiet" });
  #spoken = create("p", { class: "unseen", "aria-live": "polite" });
  #back;
  #onward;
  #lineBack;
  #lineOnward;
  #lineControls;

  /**
   * @param {Walkthrough} walk
   * @param {Say} say
   * @param {(place: string) => void} onMove Hears of the reader's moves.
   * @param {(step: Deduction) => Node[]} [more] What else to offer with a step.
   */
  constructor(walk, say, onMove, more = () => []) {
    this.walk = walk;
    this.say = say;
    this.onMove = onMove;
    this.more = more;
    /** The last place, which is the solution if there is one. */
    this.last = walk.steps.length - Number(walk.solution === null);
    this.#back = [
      control("«", say("page-previous-beyond"), () => {
        this.#skipSingles(-1);
      }),
      control(`‹ ${say("page-back")}`, say("page-back-a-step"), () => {
        this.#move(this.#step - 1, 0);
      }),
    ];
    this.#onward = [
      control(`${say("page-next")} ›`, say("page-next-step"), () => {
        this.#move(this.#step + 1, 0);
      }),
      control("»", say("page-next-beyond"), () => {
        this.#skipSingles(1);
      }),
    ];
    this.#lineBack = control("↑", say("page-previous-line"), () => {
      this.#move(this.#step, this.#line - 1);
    });
    this.#lineOnward = control(`${say("page-next-line")} ↓`, say("page-next-line"), () => {
      this.#move(this.#step, this.#line + 1);
    });
    this.#lineControls = create("div", { class: "lines" }, this.#lineNumber, this.#lineBack, this.#lineOnward);
    this.drawing = new BoardDrawing(walk);
    this.digits = [...SYMBOLS.slice(0, this.drawing.size)].map((symbol, n) =>
      control(symbol, say("page-highlight", { digit: symbol }), () => {
        this.#highlight(n + 1);
      }),
    );
    const attributes = {
      class: "board",
      role: "img",
      "aria-label": say("page-board"),
      viewBox: this.drawing.viewBox,
    };
    for (const [name, value] of Object.entries(attributes)) this.#svg.setAttribute(name, value);
    this.#slider.max = String(this.last + 1);
    this.#slider.setAttribute("aria-label", say("page-step"));
    this.#slider.oninput = () => {
      this.#move(Number(this.#slider.value) - 1, 0);
    };
    const help = create(
      "details",
      { class: "quiet" },
      create("summary", {}, say("page-signs-and-keys")),
      create("p", {}, say("page-signs")),
      create("p", {}, say("page-keys")),
    );
    const footer = create("div", { class: "aside" }, create("div", { class: "digits" }, ...this.digits), help);
    this.text = create(
      "div",
      { class: "text", role: "region", "aria-label": say("page-words"), tabindex: "0" },
      this.#words,
      this.#details,
      footer,
    );
    this.element = create(
      "div",
      { class: "walkthrough" },
      create("div", { class: "picture" }, this.#svg),
      create("div", { class: "panel" }, this.text, this.#lineControls, this.#spoken),
      create("div", { class: "steps" }, ...this.#back, this.#slider, ...this.#onward),
    );
  }

  /** @param {string} place */
  show(place) {
    const [step = 0, line = 0] = place.split(".").map((part) => Number.parseInt(part) || 0);
    this.#go(step - 1, line);
  }

  /** Takes only plain keys that neither the browser nor a field has a use for.
   * @param {KeyboardEvent} event */
  press(event) {
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (
      isTaken ||
      (event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select"))
    )
      return;
    /** @type {Record<string, HTMLButtonElement | undefined>} */
    const buttons = {
      p: this.#back[0],
      ArrowLeft: this.#back[1],
      ArrowRight: this.#onward[0],
      n: this.#onward[1],
      k: this.#lineBack,
      j: this.#lineOnward,
    };
    (buttons[event.key] ?? this.digits.find((button) => button.textContent === event.key.toUpperCase()))?.click();
  }

  /** @type {(step: number, line: number) => void} */
  #move(step, line) {
    this.#go(step, line);
    this.onMove(`${this.#step + 1}${this.#line ? `.${this.#line}` : ""}`);
  }

  /** @type {(direction: number) => void} */
  #skipSingles(direction) {
    let step = this.#step + direction;
    while (this.walk.singles.includes(this.walk.steps[step]?.technique ?? "")) step += direction;
    this.#move(step, 0);
  }

  /** @type {(digit: number) => void} */
  #highlight(digit) {
    this.#digit = digit === this.#digit ? 0 : digit;
    this.#draw();
  }

  /** @type {(step: number, line: number) => void} */
  #go(step, line) {
    const [before, last] = [this.#step, this.last];
    this.#step = Math.max(0, Math.min(last, step));
    const lines = this.walk.steps[this.#step]?.details ?? [];
    this.#line = Math.max(0, Math.min(lines.length, line));
    if (this.#step !== before) this.#write();
    this.#slider.value = String(this.#step + 1);
    this.#lineControls.hidden = !lines.length;
    const place = { number: this.#line, count: lines.length };
    this.#lineNumber.textContent = this.say(this.#line ? "page-line-of" : "page-proof-of", place);
    this.#spoken.textContent = lines[this.#line - 1] ?? "";
    // A button that is really disabled would lose the focus.
    /** @type {(buttons: HTMLButtonElement[], isAtEnd: boolean) => void} */
    const dim = (buttons, isAtEnd) => {
      for (const button of buttons) button.ariaDisabled = String(isAtEnd);
    };
    dim(this.#back, this.#step === 0);
    dim(this.#onward, this.#step === last);
    dim([this.#lineBack], this.#line === 0);
    dim([this.#lineOnward], this.#line === lines.length);
    this.#proof?.show(this.#line);
    if (!this.#line) this.text.scrollTop = 0;
    this.#draw();
  }

  #write() {
    const [{ steps }, say] = [this.walk, this.say];
    const step = steps[this.#step];
    this.#proof =
      step &&
      new ProofList(step, say, (line) => {
        this.#move(this.#step, line);
      });
    if (!step || !this.#proof) {
      const beyond = steps.filter(({ technique }) => !this.walk.singles.includes(technique)).length;
      this.#words.replaceChildren(
        create("h2", {}, say("page-solved")),
        create("p", {}, say("page-tally", { count: steps.length, number: beyond })),
      );
      this.#details.replaceChildren();
      return;
    }
    const [slug, key] = [slugOf(step.technique), create("p", { class: "set-key" })];
    key.innerHTML = setKey(step);
    this.#words.replaceChildren(
      create(
        "h2",
        {},
        say(`name-of-${slug}`),
        " ",
        create("span", { class: "quiet" }, say("page-step-of", { number: this.#step + 1, count: steps.length })),
      ),
      create("p", { class: "quiet" }, say(`meaning-of-${slug}`)),
      create("p", {}, step.text),
      ...(step.sets.length ? [key] : []),
      create("p", { class: "effect" }, step.effect),
      create("p", { class: "quiet" }, effectInWords(step, say)),
    );
    const eureka = step.eureka.map((chain) => create("p", { class: "quiet eureka" }, say("page-eureka", { chain })));
    this.#details.replaceChildren(this.#proof.element, ...eureka, ...this.more(step));
  }

  #draw() {
    const [step, digit] = [this.walk.steps[this.#step], this.#digit];
    const scene = step ? sceneOf(this.drawing, step, this.#line) : { grid: this.walk.solution ?? "" };
    const hasMark = new Set(
      scene.marks?.filter((mark) => mark[2] === digit).map(([row, column]) => `${row} ${column}`),
    );
    const lit = this.drawing.cells.filter(
      (cell, n) => scene.grid[n] === SYMBOLS[digit - 1] || hasMark.has(cell.join(" ")),
    );
    this.#svg.innerHTML = this.drawing.draw({ ...scene, digit, fills: { ...scene.fills, lit } });
    this.digits.forEach((button, n) => {
      button.ariaPressed = String(n + 1 === digit);
    });
  }
}
