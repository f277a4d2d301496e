import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Draft, Section } from "#types";

import { linkTo } from "../address";
import { KindFields } from "../controls/KindFields";
import { PuzzleChooser } from "../controls/PuzzleChooser";
import { TaskStatus } from "../controls/TaskStatus";
import type { Engine } from "../engine/engine";
import { useAction } from "../engine/useTask";
import { clock, freshSeed } from "../words";
import { type Card, deleteGame, listGames } from "./storage";

/** Where a game is chosen. */
export function Lobby({ engine, isShown }: { engine: Engine; isShown: boolean }): VNode {
  const [kind, setKind] = useState<Draft<Section>>({ level: "medium" });
  const [games, setGames] = useState<Card[]>([]);
  const naming = useAction<unknown>();
  useEffect(() => {
    const [listening, refresh] = [new AbortController(), (): void => setGames(listGames())];
    if (isShown) {
      refresh();
      addEventListener("storage", refresh, listening);
    }
    return () => listening.abort();
  }, [isShown]);
  const start = (): void =>
    naming.start(async (watch) => {
      location.hash = linkTo({
        screen: "play",
        subject: await engine.run("name", { first: { ...kind, seed: freshSeed() } }, watch),
      });
    });
  const remove = ({ puzzle, title, isSolved }: Card): void => {
    if (isSolved || confirm(`Delete your moves in "${title}"?`)) deleteGame(puzzle);
    setGames(listGames());
  };
  return (
    <div class="lobby">
      <section class="card today">
        <h1>Today’s puzzle</h1>
        <p>The same for everybody. Monday’s is quick, and Sunday’s takes a pot of tea.</p>
        <p>
          <a class="button primary" href={linkTo({ screen: "play", subject: "today" })}>
            Play today’s
          </a>
        </p>
      </section>
      {games.length > 0 && (
        <section class="card">
          <h2>Your games</h2>
          <ul class="games">
            {games.map((game) => (
              <li key={game.puzzle}>
                <a href={linkTo({ screen: "play", subject: game.puzzle })}>
                  <bdi>{game.title}</bdi>
                </a>
                <span class="quiet">
                  {game.isSolved && "solved in "}
                  {clock(game.seconds)}
                </span>
                <button type="button" class="small" aria-label={`Delete ${game.title}`} onClick={() => remove(game)}>
                  Delete
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="card">
        <h2>A new puzzle</h2>
        <div class="fields">
          <KindFields kind={kind} onChange={setKind} />
        </div>
        <p>
          <button type="button" class="primary" onClick={start}>
            Start
          </button>
        </p>
        <TaskStatus task={naming} doing="Loading" />
      </section>
      <section class="card">
        <h2>One that you have</h2>
        <PuzzleChooser screen="play" isShown={isShown} />
      </section>
    </div>
  );
}
