// Checks and hints. Each press of Hint shows more, and the last takes the step.
import { useEffect, useState } from "preact/hooks";

import type { Advice, Deduction, Hint, Move, Shown } from "#types";

import { Engine } from "../engine/engine";
import { type Task, useAction } from "../engine/useTask";

const engine = new Engine();

export interface Help {
  /** Whether the mistakes are shown, or that there are none. */
  isChecked: boolean;
  hint: Hint | undefined;
  /** 1 is where to look, 2 the technique and 3 the step. */
  depth: number;
  step: Deduction | undefined;
  /** Of the step's proof, from 1. */
  line: number;
  task: Task<Advice>;
  setLine: (line: number) => void;
  check: () => void;
  more: () => void;
  close: () => void;
}

export function useHelp(game: Shown, play: (action: Move) => void): Help {
  const task = useAction<Advice>();
  const [{ isChecked, depth, line }, setState] = useState({ isChecked: false, depth: 1, line: 0 });
  const { start } = task;
  // Help is about one position. The clock and the count of hints are no part of that.
  const position = JSON.stringify([game.grid, game.marks, game.has_automatic_marks]);
  const [askedAt, setAskedAt] = useState<string>();
  useEffect(() => {
    start(undefined);
    setAskedAt(undefined);
  }, [position, start]);
  const isCurrent = askedAt === position;
  const hint = isCurrent && typeof task.value === "object" && "hint" in task.value ? task.value.hint : undefined;
  const step = depth === 3 ? hint?.steps[0] : undefined;
  const ask = (isCheck: boolean): void => {
    setAskedAt(position);
    setState({ isChecked: isCheck, depth: 1, line: 0 });
    start(
      isCheck
        ? undefined
        : async (watch) => {
            const advice = await engine.run("advise", { saved: game.saved }, watch);
            play("count_hint");
            return advice;
          },
    );
  };
  const more = (): void => {
    if (game.is_solved) return;
    if (game.mistakes.length) ask(true);
    else if (step) play({ step });
    else if (hint) setState({ isChecked: false, depth: depth + 1, line: 0 });
    else if (task.status !== "busy") ask(false);
  };
  const close = (): void => {
    start(undefined);
    setAskedAt(undefined);
  };
  const setLine = (next: number): void => setState((state) => ({ ...state, line: next }));
  return {
    isChecked: isCurrent && isChecked,
    hint,
    depth,
    step,
    line,
    task,
    setLine,
    check: () => ask(true),
    more,
    close,
  };
}
