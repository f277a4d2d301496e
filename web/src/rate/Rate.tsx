import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Contents } from "#types";

import { type Address, type ScreenProps, places, queryOf, replace } from "../address";
import { Notice } from "../controls/Notice";
import { PuzzleInput } from "../controls/PuzzleInput";
import { TaskStatus } from "../controls/TaskStatus";
import { useSource } from "../controls/useSource";
import { asPicture } from "../files";
import { Photo } from "../photo/Photo";
import { undoable } from "../store/undo";
import { type Saying, asSentence, say } from "../words";
import { ManyPuzzles } from "./ManyPuzzles";
import { OnePuzzle } from "./OnePuzzle";

/** The address holds one puzzle. Without one, the screen shows what was read, or an empty grid. */
export function Rate({ address, isShown }: ScreenProps): VNode {
  const { source, read, take } = useSource("rate");
  const contents = read.status === "busy" ? read.latest : read.value;
  const [only] = contents?.puzzles.length === 1 ? contents.puzzles : [];
  const list = contents && contents.puzzles.length > 1 ? contents : undefined;
  const picture = asPicture(source);
  const hasOverview = list !== undefined || picture !== undefined;
  useEffect(() => {
    if (read.value && only && !address.subject)
      replace({ screen: "rate", subject: only.puzzle, query: queryOf({ name: only.name }) });
  }, [read.value, only, address]);
  // A grid that was typed or linked to shows in the box. Text that gave no puzzle stays, so that it can be mended.
  const isApart = address.subject !== "" && !hasOverview && only?.puzzle !== address.subject;
  const shown = isApart && !contents?.unreadable ? address.subject : source;
  const leave = (next: Address, said: Saying): void =>
    address.isTyped || !hasOverview ? undoable("rate", said, places.rate.to(next)) : replace(next);
  const title = typeof source === "string" ? say("app-your-puzzles") : source.name;
  return (
    <>
      <section class="card input">
        <h1>{say("app-rate-heading")}</h1>
        <PuzzleInput
          label={say("app-paste-puzzles")}
          source={shown}
          onInput={(next) => take(next, shown, places.rate.to(places.rate.usual), address.isTyped)}
          isShown={isShown}
        />
        {shown === source && <TaskStatus task={read} doing={say("app-busy-reading")} />}
        {shown === source && contents && <Remarks contents={contents} />}
      </section>
      {hasOverview && address.subject && (
        <p class="back">
          <button type="button" class="small" onClick={() => leave(places.rate.usual, "app-grid-put-aside")}>
            ‹ {typeof source === "string" ? say("app-back-to-puzzles") : say("app-back-to-file", { name: source.name })}
          </button>
        </p>
      )}
      {list && <ManyPuzzles contents={list} title={title} isShown={isShown && !address.subject} />}
      {picture && <Photo screen="rate" file={picture} isShown={!address.subject} />}
      {(!hasOverview || address.subject) && (
        <OnePuzzle
          puzzle={address.subject || (only?.puzzle ?? "")}
          name={new URLSearchParams(address.query).get("name")}
          onEdit={(subject) => replace({ screen: "rate", subject, query: "", isTyped: true })}
          onClear={(subject) => leave({ screen: "rate", subject, query: "" }, "app-grid-cleared")}
        />
      )}
    </>
  );
}

function Remarks({ contents: { errors, unreadable, notes } }: { contents: Contents }): VNode {
  const heading = unreadable > errors.length ? "app-unreadable-first" : "app-unreadable";
  return (
    <>
      {unreadable === 1 && <Notice isBad>{errors.map(asSentence)}</Notice>}
      {unreadable > 1 && (
        <Notice isBad>
          <div class="errors" tabIndex={0} role="group" aria-label={say("app-errors")}>
            {say(heading, { count: unreadable, shown: errors.length })}
            <ul>
              {errors.map((error, n) => (
                <li key={n}>{asSentence(error)}</li>
              ))}
            </ul>
          </div>
        </Notice>
      )}
      {notes.map((note) => (
        <Notice key={note}>{asSentence(note)}</Notice>
      ))}
    </>
  );
}
