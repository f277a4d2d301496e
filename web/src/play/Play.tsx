import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

import { today } from "#page/site.js";
import type { Found, Name } from "#types";

import { type Address, type ScreenProps, linkTo, queryOf, replace } from "../address";
import { Onward } from "../controls/Onward";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { freshSeed } from "../seed";
import { nameOfTechnique } from "../techniques";
import { day, say } from "../words";
import { GameView } from "./GameView";
import { Lobby } from "./Lobby";
import { Session, titleOf } from "./session";
import { deleteGame } from "./storage";

/** Everybody gets the same puzzle of the day. */
const DAILY_SEED = "ninefold";

const engine = new Engine();

type Arguments = ConstructorParameters<typeof Session>;

/** A puzzle or an id, or else "today" with a date, or "lesson" with a technique and a seed. */
async function find(subject: string, query: string, watch: Watch): Promise<Arguments> {
  const { name = "", date = "", technique = "", seed = "" } = Object.fromEntries(new URLSearchParams(query));
  const found = (text: string): Promise<Found> => engine.run("find", { text }, watch);
  const named = async (request: Name): Promise<Found> => found(await engine.run("name", request, watch));
  if (subject === "today") return [await named({ daily: { seed: DAILY_SEED, date } }), day(date), null];
  if (subject !== "lesson") return [await found(subject), name, null];
  const title = say("app-lesson-title", { technique: nameOfTechnique(technique) });
  return [await named({ lesson: { seed, technique } }), title, technique];
}

/** What the query lacks for the game to be there after midnight, or after a reload. */
function lacking({ subject, query }: Address): string {
  const values = new URLSearchParams(query);
  if (subject === "today" && !values.has("date")) return queryOf({ date: today() });
  return subject === "lesson" && !values.has("seed") ? queryOf({ seed: freshSeed() }) : "";
}

export function Play({ address, isShown }: ScreenProps): VNode {
  const { subject } = address;
  const { entries = "", ...rest } = Object.fromEntries(new URLSearchParams(address.query));
  const query = queryOf(rest);
  const name = new URLSearchParams(query).get("name") ?? "";
  const isComplete = subject !== "" && !lacking(address);
  useEffect(() => {
    const more = lacking(address);
    if (more) replace({ ...address, query: address.query ? `${address.query}&${more}` : more });
  }, [address]);
  const finding = useTask(
    useMemo(
      () => (isComplete ? (watch: Watch) => find(subject, query, watch) : undefined),
      [subject, query, isComplete],
    ),
  );
  const session = useMemo(() => finding.value && new Session(...finding.value), [finding.value]);
  useEffect(() => () => session?.close(), [session]);
  // Entries are made once, or a reload would bring back those that were erased.
  const toEnter = useRef(entries);
  toEnter.current = entries;
  const opening = useTask(useMemo(() => session && (() => session.open(toEnter.current)), [session]));
  useEffect(() => {
    if (entries && opening.value) replace({ ...address, query });
  }, [entries, opening.value, address, query]);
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
          <h1 class="unseen">{say("app-screen-play")}</h1>
          <TaskStatus task={finding} doing={say("app-busy-getting-puzzle")} />
          <TaskStatus task={opening} doing={say("app-busy-opening-game")} />
          <div class="row">
            {opening.error && (
              <button type="button" onClick={startOver}>
                {say("app-delete-and-restart")}
              </button>
            )}
            {finding.error && !["today", "lesson"].includes(subject) && (
              <Onward puzzle={subject} name={name} to={["rate"]} class="button" />
            )}
            {(finding.error ?? opening.error) && (
              <a class="button" href={linkTo({ screen: "play" })}>
                {say("app-choose-another")}
              </a>
            )}
          </div>
        </div>
      )}
    </>
  );
}
