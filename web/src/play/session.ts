// One game in a worker, kept the same as its stored copy, which another tab may change.
import type { Board, Found, Move, Shown } from "#types";

import { singlesOf } from "../board/marks";
import { Engine } from "../engine/engine";
import { say, sayOf } from "../words";
import { emptyCellsOf, loadCard, loadGame, saveGame } from "./storage";

/** Like "6×6 Jigsaw Killer". */
function nameOfKind({ houses, variant }: Board): string {
  const size = Object.values(houses)[0]?.length ?? 9;
  const rules = variant?.split("+").map((rule) => sayOf("rule", rule)) ?? [];
  return [...(size === 9 ? [] : [`${size}×${size}`]), ...rules].join(" ") || say("app-classic-kind");
}

export const titleOf = ({ grade, board }: Found, name: string): string =>
  name || say("app-game-title", { level: say("print-level-of-a-kind", { level: grade }), kind: nameOfKind(board) });

export class Session {
  /** The time played, which the view counts. */
  seconds = 0;
  readonly #engine = new Engine();
  /** The stored text as it was last read or written here. */
  #stored: string | undefined;
  #latest: Shown | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly found: Found,
    readonly name: string,
    /** The technique in which the puzzle is a lesson. */
    readonly lesson: string | null,
  ) {}

  /** Takes up the stored game if it is news, and then makes the move. */
  play(action?: Move): Promise<Shown> {
    const result = this.#queue.then(async () => {
      this.#latest = await this.#catchUp();
      if (!action) return this.#latest;
      const seconds = this.seconds;
      const game = await this.#engine.run("move", { action, seconds });
      // Starting over, and undoing that, set the clock.
      if (game.seconds !== seconds) this.seconds = game.seconds;
      await this.#save(game, action === "wait");
      return (this.#latest = game);
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Opens it. The empty cells of a 9x9 take the digits of a line of pencil marks. */
  async open(entries: string): Promise<Shown> {
    let game = await this.play();
    for (const [place, digit] of game.grid.length === 81 ? singlesOf(entries) : [])
      if (game.grid[place] === ".")
        game = await this.play({ enter: [Math.floor(place / 9) + 1, (place % 9) + 1, digit] });
    return game;
  }

  close(): void {
    this.#queue = this.#queue.then(() => this.#engine.rest());
  }

  async #catchUp(): Promise<Shown> {
    const stored = await loadGame(this.found.puzzle);
    if (this.#latest && (stored === undefined || stored === this.#stored)) return this.#latest;
    const fresh = { puzzle: this.found.puzzle, name: this.name, lesson: this.lesson };
    const game = await this.#engine.run("open", stored === undefined ? { new: fresh } : { saved: stored });
    [this.#stored, this.seconds] = [stored, game.seconds];
    return game;
  }

  async #save(game: Shown, isClockAlone: boolean): Promise<void> {
    const { puzzle } = this.found;
    const [stored, card] = await Promise.all([loadGame(puzzle), isClockAlone ? loadCard(puzzle) : undefined]);
    // A puzzle that was only looked at is no game yet, and a move in another tab beats the clock in this one.
    const isUntouched = !game.can_undo && !game.can_redo && !game.hints;
    if (isUntouched || (stored !== undefined && stored !== this.#stored)) return;
    // Only a move brings back a game that was deleted meanwhile.
    if (isClockAlone && !card) return;
    this.#stored = game.saved;
    saveGame({
      puzzle,
      title: titleOf(this.found, game.name),
      seconds: game.seconds,
      isSolved: game.is_solved,
      left: emptyCellsOf(game.grid),
      playedAt: card ? card.playedAt : Date.now(),
      saved: game.saved,
    });
  }
}
