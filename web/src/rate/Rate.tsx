import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";

import type { Contents } from "#types";

import { type ScreenProps, queryOf } from "../address";
import { Notice } from "../controls/Notice";
import { type Input, PuzzleInput, reading } from "../controls/PuzzleInput";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { useAction } from "../engine/useTask";
import { asSentence, counted } from "../words";
import { ManyPuzzles } from "./ManyPuzzles";
import { OnePuzzle } from "./OnePuzzle";

const engine = new Engine();

/** The address holds one puzzle. Without one, the screen shows the list that was read, or an empty grid. */
export function Rate({ address, isShown, replace }: ScreenProps): VNode {
  const [text, setText] = useState("");
  const read = useAction<{ contents: Contents; title: string }>();
  const { start } = read;
  const show = useCallback(
    (subject = "", name?: string | null) => replace({ screen: "rate", subject, query: queryOf({ name }) }),
    [replace],
  );
  const take = useCallback(
    (input: Input) => {
      if (typeof input === "string") setText(input);
      if (typeof input === "string" && !input.trim()) {
        start(undefined);
        show();
        return;
      }
      start(async (watch) => {
        const contents = await reading(engine, input)(watch);
        if (typeof input !== "string") engine.rest();
        const [only] = contents.puzzles.length === 1 ? contents.puzzles : [];
        show(only?.puzzle, only?.name);
        return { contents, title: typeof input === "string" ? "Your puzzles" : input.name };
      });
    },
    [show, start],
  );
  const { contents, title = "" } = (read.status === "busy" ? read.latest : read.value) ?? {};
  const list = contents && contents.puzzles.length > 1 ? contents.puzzles : undefined;
  const edit = (puzzle: string): void => {
    // Text that gave no puzzle stays, so that it can be mended.
    if (!list && !contents?.unreadable) setText(puzzle);
    show(puzzle);
  };
  return (
    <>
      <section class="card input">
        <h1>How hard is it?</h1>
        <PuzzleInput label="Paste one puzzle or many" text={text} onInput={take} isShown={isShown} />
        <TaskStatus task={read} doing="Reading" />
        {contents && <Remarks contents={contents} />}
      </section>
      {list && address.subject && (
        <p class="back">
          <a href="#/rate">‹ Back to {title}</a>
        </p>
      )}
      {list && <ManyPuzzles puzzles={list} title={title} isShown={isShown && !address.subject} />}
      {(!list || address.subject) && (
        <OnePuzzle puzzle={address.subject} name={new URLSearchParams(address.query).get("name")} onEdit={edit} />
      )}
    </>
  );
}

function Remarks({ contents: { errors, unreadable, notes } }: { contents: Contents }): VNode {
  const rest = unreadable > errors.length ? `, of which these are the first ${errors.length}` : "";
  return (
    <>
      {unreadable === 1 && <Notice isBad>{errors.map(asSentence)}</Notice>}
      {unreadable > 1 && (
        <Notice isBad>
          <div class="errors" tabIndex={0} role="group" aria-label="Errors">
            {counted(unreadable, "record")} cannot be read{rest}:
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
