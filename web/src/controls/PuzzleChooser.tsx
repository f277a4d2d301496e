import type { VNode } from "preact";

import { linkTo, queryOf } from "../address";
import type { Screen } from "../screens";
import { asSentence, capitalised, counted } from "../words";
import { Notice } from "./Notice";
import { PuzzleInput } from "./PuzzleInput";
import { TaskStatus } from "./TaskStatus";
import { useSource } from "./useSource";

const MOST_OFFERED = 10;

/** Reads the user's own puzzles, and offers to open each in a screen. */
export function PuzzleChooser({ screen, isShown }: { screen: Screen; isShown: boolean }): VNode {
  const { source, read, take } = useSource(screen);
  const { puzzles = [], errors = [] } = read.value ?? {};
  return (
    <>
      <PuzzleInput label="Paste a puzzle" source={source} onInput={take} isShown={isShown} />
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
