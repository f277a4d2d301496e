// All games as one file, for another browser or for when this one forgets them.
import { download } from "../files";
import { counted } from "../words";
import { type SavedGame, changeGames, listGames, loadGame, newerOnes, storingAll } from "./storage";

const VERSION = 1;

export async function exportGames(): Promise<void> {
  const cards = await listGames();
  const games = await Promise.all(cards.map(async (card) => ({ ...card, saved: await loadGame(card.puzzle) })));
  download("ninefold games", { ending: ".json", contents: new Blob([JSON.stringify({ version: VERSION, games })]) });
}

function isGame(value: unknown): value is SavedGame {
  const { puzzle, title, saved, seconds, playedAt, left = 0 } = Object(value) as Record<string, unknown>;
  return (
    [puzzle, title, saved].every((text) => typeof text === "string") && [seconds, playedAt, left].every(Number.isFinite)
  );
}

/** Of two copies of a game, the one that was played later stays. Returns what there is to say. */
export async function importGames(file: File): Promise<string> {
  const contents: unknown = await new Response(file).json().catch(() => undefined);
  const { version, games } = Object(contents) as Record<string, unknown>;
  if (typeof version === "number" && version > VERSION) throw new Error(`${file.name} needs a newer ninefold`);
  if (version !== VERSION || !Array.isArray(games) || !games.every(isGame))
    throw new Error(`${file.name} is no whole file of games; choose the one that “Export” gave you`);
  const newer = await newerOnes(games);
  if (newer.length) await changeGames(`${counted(newer.length, "game")} imported.`, storingAll(newer));
  return newer.length < games.length
    ? `This browser had ${counted(games.length - newer.length, "game")} of them already.`
    : "";
}
