import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { linkTo } from "../address";
import { FileButton, RemoveButton } from "../controls/fields";
import { TaskStatus } from "../controls/TaskStatus";
import { useAction } from "../engine/useTask";
import { watch } from "../store/database";
import { clock, counted } from "../words";
import { exportGames, importGames } from "./backup";
import { type Card, deleteGame, listGames } from "./storage";

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function progressOf({ isSolved, left, seconds, playedAt }: Card): string {
  const toGo = left === undefined ? "" : left ? `${counted(left, "cell")} to go` : "full, with a mistake";
  const state = isSolved ? [`solved in ${clock(seconds)}`] : [toGo, clock(seconds)];
  return [playedAt ? DATES.format(playedAt) : "", ...state].filter(Boolean).join(" · ");
}

export function SavedGames({ isShown }: { isShown: boolean }): VNode {
  const [games, setGames] = useState<Card[]>([]);
  const task = useAction<string | undefined>();
  useEffect(() => {
    if (!isShown) return;
    const refresh = (): void => void listGames().then(setGames);
    refresh();
    return watch(refresh);
  }, [isShown]);
  return (
    <section class="card">
      <h2>Your games</h2>
      <ul class="games" hidden={!games.length}>
        {games.map((game) => (
          <li key={game.puzzle}>
            <div>
              <a href={linkTo({ screen: "play", subject: game.puzzle })}>
                <bdi>{game.title}</bdi>
              </a>
              <span class="quiet">{progressOf(game)}</span>
            </div>
            <RemoveButton label={`Delete ${game.title}`} onRemove={() => void deleteGame(game)}>
              Delete
            </RemoveButton>
          </li>
        ))}
      </ul>
      <p class="quiet">
        They are kept in this browser, which may clear them if you stay away. A file keeps them for good.
      </p>
      <div class="row">
        <button
          type="button"
          disabled={!games.length}
          onClick={() => task.start(() => exportGames().then(() => undefined))}
        >
          Export
        </button>
        <FileButton accept=".json" onChoose={([file]) => task.start(file && (() => importGames(file)))}>
          Import
        </FileButton>
        <span class="quiet" role="status">
          {task.value}
        </span>
      </div>
      <TaskStatus task={task} doing="Working" />
    </section>
  );
}
