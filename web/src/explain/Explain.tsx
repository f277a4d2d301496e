import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { create } from "#page/board.js";
import { WalkthroughView } from "#page/walkthrough.js";
import type { Deduction, Walkthrough } from "#types";

import { type ScreenProps, linkTo, queryOf, replace } from "../address";
import { Check } from "../controls/fields";
import { Onward } from "../controls/Onward";
import { PuzzleChooser } from "../controls/PuzzleChooser";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine, Refusal } from "../engine/engine";
import { type Watch, useAction, useTask } from "../engine/useTask";
import { download } from "../files";
import { OnePuzzle } from "../rate/OnePuzzle";
import { hasLessons, linkToLesson } from "../techniques";
import { language, say, sayOf } from "../words";

const engine = new Engine();

const EXAMPLES = {
  gentle: "example:medium:1",
  "x-wing": "example:any+x-wing:1",
  chains: "example:extreme:1",
  killer: "example:medium+killer:1",
};

function closeMenu({ type, target, currentTarget }: Event & { currentTarget: HTMLElement }): void {
  if (type === "change" || (target instanceof Element && target.closest("a, button"))) currentTarget.hidePopover();
}

export function Explain(props: ScreenProps): VNode {
  return (
    <>
      <section class="card narrow" hidden={props.address.subject !== ""}>
        <h1>{say("app-explain-heading")}</h1>
        <PuzzleChooser screen="explain" isShown={props.isShown && !props.address.subject} />
        <h2>{say("app-examples")}</h2>
        <div class="row">
          {Object.entries(EXAMPLES).map(([key, subject]) => {
            const name = sayOf("app-example", key);
            return (
              <a key={key} class="button" href={linkTo({ screen: "explain", subject, query: queryOf({ name }) })}>
                {name}
              </a>
            );
          })}
        </div>
      </section>
      {props.address.subject && <Explanation {...props} />}
    </>
  );
}

function Explanation({ address, isShown }: ScreenProps): VNode {
  const {
    name,
    at = "1",
    shortest,
    entries = null,
    mend,
  } = Object.fromEntries(new URLSearchParams(address.query)) as Record<string, string | undefined>;
  const spoken = language;
  const request = useMemo(
    () => ({ puzzle: { text: address.subject }, entries, shortest: Boolean(shortest), language: spoken, title: null }),
    [address.subject, entries, shortest, spoken],
  );
  const task = useTask(
    useMemo(() => (mend ? undefined : (watch: Watch) => engine.run("explain", request, watch)), [request, mend]),
  );
  const saving = useAction<unknown>();
  const change = (news: Record<string, string | undefined>): void =>
    replace({ ...address, query: queryOf({ name, shortest, entries, ...news }) });
  const title = name ?? say("app-step-by-step");
  const save = (): void =>
    saving.start((watch) =>
      engine.run("explain", { ...request, title }, { ...watch, onWritten: (file) => download(title, file) }),
    );
  const menu = useId();
  // The board stays while it is mended, even once it is a puzzle.
  const edit = (subject: string): void =>
    replace({ screen: "explain", subject, query: queryOf({ name, mend: "yes" }), isTyped: true });
  if (mend ?? (task.error instanceof Refusal && task.error.field !== "entries"))
    return (
      <div class="rate">
        <section class="card input">
          <h1>{say("app-mend")}</h1>
          <p>{say("app-mend-help")}</p>
          <p>
            <a href={linkTo({ screen: "explain" })}>{say("app-another-puzzle")}</a>
          </p>
        </section>
        <OnePuzzle puzzle={address.subject} name={name ?? null} onEdit={edit} />
      </div>
    );
  return (
    <div class="explanation">
      <div class="bar">
        <h1>{title}</h1>
        <button type="button" class="small" popovertarget={menu}>
          {say("app-more")}
        </button>
        <div id={menu} class="card menu" popover="auto" onChange={closeMenu} onClick={closeMenu}>
          <Check
            label={say("app-few-steps")}
            value={Boolean(shortest)}
            onChange={(isOn) => change({ shortest: isOn && "yes" })}
          />
          <button type="button" disabled={!task.value} onClick={save}>
            {say("app-save-page")}
          </button>
          <Onward puzzle={address.subject} name={name} to={["play", "make"]} class="button" />
          <a class="button" href={linkTo({ screen: "explain" })}>
            {say("app-another-puzzle")}
          </a>
        </div>
      </div>
      <TaskStatus task={task} doing={say("app-busy-finding-steps")} />
      <TaskStatus task={saving} doing={say("app-busy-making-page")} />
      {task.value && <Steps walk={task.value} place={at} isShown={isShown} onMove={(place) => change({ at: place })} />}
    </div>
  );
}

interface StepsProps {
  walk: Walkthrough;
  place: string;
  isShown: boolean;
  onMove: (place: string) => void;
}

const practise = ({ technique }: Deduction): Node[] =>
  hasLessons(technique) ? [create("p", {}, create("a", { href: linkToLesson(technique) }, say("app-practise")))] : [];

/** The view that the command line puts into its pages. */
function Steps({ walk, place, isShown, onMove }: StepsProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(onMove);
  latest.current = onMove;
  const view = useMemo(() => new WalkthroughView(walk, say, (place) => latest.current(place), practise), [walk]);
  useLayoutEffect(() => frame.current?.replaceChildren(view.element), [view]);
  useLayoutEffect(() => view.show(place), [view, place, isShown]);
  useEffect(() => {
    const listening = new AbortController();
    if (isShown) addEventListener("keydown", (event) => view.press(event), listening);
    return () => listening.abort();
  }, [view, isShown]);
  return <div ref={frame} class="steps-frame" />;
}
