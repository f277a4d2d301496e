import type { VNode } from "preact";

import { linkTo, queryOf } from "../address";
import { linkToPrint } from "../make/link";
import type { Screen } from "../screens";
import { say, sayOf } from "../words";

interface Props {
  puzzle: string;
  name?: string | null;
  /** A player's work on it, as a line of pencil marks. */
  entries?: string;
  to: readonly Screen[];
  class?: string;
}

/** Links to the other things that can be done with a puzzle. */
export function Onward({ puzzle, name, entries, to, class: style }: Props): VNode {
  const link = (screen: Screen): string =>
    screen === "make"
      ? linkToPrint(puzzle, name)
      : linkTo({ screen, subject: puzzle, query: queryOf({ name, entries: screen === "rate" ? null : entries }) });
  return (
    <>
      {to.map((screen) => (
        <a key={screen} class={style} href={link(screen)}>
          {screen === "make" ? say("app-print") : sayOf("app-screen", screen)}
        </a>
      ))}
    </>
  );
}
