import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import type { Found } from "#types";

import { type ScreenProps, linkTo, queryOf, replace } from "../address";
import { Onward } from "../controls/Onward";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { GameView } from "./GameView";
import { Lobby } from "./Lobby";
import { Session, titleOf } from "./session";
import { deleteGame } from "./storage";

/** Everybody gets the same puzzle of the day. */
const DAILY_SEED = "ninefold";

const engine = new Engine();

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

async function find(subject: string, name: string, date: string, watch: Watch): Promise<[Found, string]> {
  if (subject !== "today") return [await engine.run("find", { text: subject }, watch), name];
  const id = await engine.run("name", { daily: { seed: DAILY_SEED, date } }, watch);
  return find(id, new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" }), date, watch);
}

export function Play({ address, isShown }: ScreenProps): VNode {
  const { subject } = address;
  const query = new URLSearchParams(address.query);
  const [name, date] = [query.get("name") ?? "", subject === "today" ? (query.get("date") ?? today()) : ""];
  // With its date in the address, the game is still there after midnight.
  useEffect(() => {
    if (date && !address.query) replace({ ...address, query: queryOf({ date }) });
  }, [address, date]);
  const finding = useTask(
    useMemo(() => (subject ? (watch: Watch) => find(subject, name, date, watch) : undefined), [subject, name, date]),
  );
  const session = useMemo(() => finding.value && new Session(...finding.value), [finding.value]);
  useEffect(() => () => session?.close(), [session]);
  const opening = useTask(useMemo(() => session && (() => session.play()), [session]));
  const startOver = (): void => {
    if (session) void deleteGame({ ...session.found, title: titleOf(session.found, name) }).then(opening.retry);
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
            {finding.error && !date && <Onward puzzle={subject} name={name} to={["rate"]} class="button" />}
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
