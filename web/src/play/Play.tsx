import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import type { Found } from "#types";

import { type ScreenProps, linkTo } from "../address";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { GameView } from "./GameView";
import { Lobby } from "./Lobby";
import { Session } from "./session";
import { deleteGame } from "./storage";

/** Everybody gets the same puzzle of the day. */
const DAILY_SEED = "ninefold";

const engine = new Engine();

async function find(subject: string, name: string, watch: Watch): Promise<[Found, string]> {
  if (subject !== "today") return [await engine.run("find", { text: subject }, watch), name];
  const now = new Date();
  const date = `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
  const id = await engine.run("name", { daily: { seed: DAILY_SEED, date } }, watch);
  return find(id, now.toLocaleDateString("en-GB", { dateStyle: "full" }), watch);
}

export function Play({ address: { subject, query }, isShown }: ScreenProps): VNode {
  const name = new URLSearchParams(query).get("name") ?? "";
  const finding = useTask(
    useMemo(() => (subject ? (watch: Watch) => find(subject, name, watch) : undefined), [subject, name]),
  );
  const session = useMemo(() => finding.value && new Session(...finding.value), [finding.value]);
  useEffect(() => () => session?.close(), [session]);
  const opening = useTask(useMemo(() => session && (() => session.play()), [session]));
  const startOver = (): void => {
    if (session) deleteGame(session.found.puzzle);
    opening.retry();
  };
  return (
    <>
      <div hidden={subject !== ""}>
        <Lobby engine={engine} isShown={isShown && !subject} />
      </div>
      {session && opening.value && (
        <GameView key={session.found.puzzle} session={session} first={opening.value} isShown={isShown} />
      )}
      {subject && !opening.value && (
        <div class="narrow waiting">
          <h1 class="unseen">Play</h1>
          <TaskStatus task={finding} doing="Getting the puzzle" />
          <TaskStatus task={opening} doing="Opening the game" />
          <div class="row">
            {opening.error && (
              <button type="button" onClick={startOver}>
                Delete that game and start afresh
              </button>
            )}
            {(finding.error ?? opening.error) && (
              <a class="button" href={linkTo({ screen: "play" })}>
                Choose another puzzle
              </a>
            )}
          </div>
        </div>
      )}
    </>
  );
}
