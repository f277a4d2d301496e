// Saved games. Each is the library's text, which has its version, beside a card for the list.
const [GAME, CARD] = ["ninefold/game/", "ninefold/card/"];
const VERSION = 1;

export interface Card {
  puzzle: string;
  title: string;
  seconds: number;
  isSolved: boolean;
  /** In milliseconds since 1970. */
  playedAt: number;
}

/** A browser may forbid all storage. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const keyOf = (puzzle: string): string => GAME + puzzle;

export const loadGame = (puzzle: string): string | undefined =>
  attempt(() => localStorage.getItem(keyOf(puzzle)) ?? undefined);

/** Returns why it could not. */
export function saveGame({ puzzle, ...card }: Card, game: string): string | undefined {
  try {
    localStorage.setItem(CARD + puzzle, JSON.stringify({ version: VERSION, ...card }));
    localStorage.setItem(keyOf(puzzle), game);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "The browser's storage is full, so this game lasts only while the tab is open. Deleting old games makes room."
      : "This browser does not let the page store anything, so this game lasts only while the tab is open.";
  }
}

export function deleteGame(puzzle: string): void {
  attempt(() => [GAME, CARD].forEach((kind) => localStorage.removeItem(kind + puzzle)));
}

/** The last played comes first. A game whose card is lost is listed all the same. */
export function listGames(): Card[] {
  const cardOf = (puzzle: string): Card => {
    const stored = attempt(() => JSON.parse(localStorage.getItem(CARD + puzzle) ?? "") as Card & { version: number });
    return stored?.version === VERSION
      ? { ...stored, puzzle }
      : { puzzle, title: "A saved game", seconds: 0, isSolved: false, playedAt: 0 };
  };
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(GAME))
    .map((key) => cardOf(key.slice(GAME.length)))
    .sort((a, b) => b.playedAt - a.playedAt);
}
