import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { type Screen, linkTo, queryOf } from "../address";
import { Engine } from "../engine/engine";
import { useTask } from "../engine/useTask";
import { asSentence, capitalised, counted } from "../words";
import { Notice } from "./Notice";
import { type Input, PuzzleInput, reading } from "./PuzzleInput";
import { TaskStatus } from "./TaskStatus";

const MOST_OFFERED = 10;
const engine = new Engine();

/** Reads the user's own puzzles, and offers to open each in a screen. */
export function PuzzleChooser({ screen, isShown }: { screen: Screen; isShown: boolean }): VNode {
  const [text, setText] = useState("");
  const [input, setInput] = useState<Input>("");
  const read = useTask(useMemo(() => (input ? reading(engine, input) : undefined), [input]));
  const { puzzles = [], errors = [] } = read.value ?? {};
  const take = (next: Input): void => {
    if (typeof next === "string") setText(next);
    setInput(typeof next === "string" ? next.trim() && next : next);
  };
  return (
    <>
      <PuzzleInput label="Paste a puzzle" text={text} onInput={take} isShown={isShown} />
      <TaskStatus task={read} doing="Reading" />
      {errors[0] && <Notice isBad>{asSentence(errors[0])}</Notice>}
      {puzzles.slice(0, MOST_OFFERED).map(({ puzzle, name, line }, n) => (
        <a
          key={n}
          class={puzzles.length > 1 ? "button" : "button primary"}
          href={linkTo({ screen, subject: puzzle, query: queryOf({ name }) })}
        >
          {capitalised(screen)} {puzzles.length > 1 ? (name ?? `the puzzle of line ${line}`) : "this puzzle"}
        </a>
      ))}
      {puzzles.length > MOST_OFFERED && (
        <p class="quiet">There are {counted(puzzles.length, "puzzle")}. Rate lists them all.</p>
      )}
    </>
  );
}
