import type { VNode } from "preact";

import { linkTo, queryOf } from "../address";
import { asPicture } from "../files";
import { Photo } from "../photo/Photo";
import type { Screen } from "../screens";
import { asSentence, say } from "../words";
import { Notice } from "./Notice";
import { PuzzleInput } from "./PuzzleInput";
import { TaskStatus } from "./TaskStatus";
import { useSource } from "./useSource";

const MOST_OFFERED = 10;

/** Reads the user's own puzzles, and offers to open each in a screen. */
export function PuzzleChooser({ screen, isShown }: { screen: Screen; isShown: boolean }): VNode {
  const { source, read, take } = useSource(screen);
  const { puzzles = [], errors = [] } = read.value ?? {};
  const picture = asPicture(source);
  return (
    <>
      <PuzzleInput label={say("app-paste-puzzle")} source={source} onInput={take} isShown={isShown} />
      <TaskStatus task={read} doing={say("app-busy-reading")} />
      {picture && <Photo screen={screen} file={picture} isShown />}
      {errors[0] && <Notice isBad>{asSentence(errors[0])}</Notice>}
      {puzzles.slice(0, MOST_OFFERED).map(({ puzzle, name, line }, n) => (
        <a
          key={n}
          class={puzzles.length > 1 ? "button" : "button primary"}
          href={linkTo({ screen, subject: puzzle, query: queryOf({ name }) })}
        >
          {puzzles.length === 1
            ? say("app-open-this", { screen })
            : name === null
              ? say("app-open-line", { screen, line: String(line) })
              : say("app-open-named", { screen, name })}
        </a>
      ))}
      {puzzles.length > MOST_OFFERED && <p class="quiet">{say("app-more-in-rate", { count: puzzles.length })}</p>}
    </>
  );
}
