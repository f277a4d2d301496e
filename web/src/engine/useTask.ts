// Work in the background as a view sees it. An answer to an earlier request never shows.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";

import type { Headway } from "./messages";

export interface Watch {
  signal: AbortSignal;
  onProgress: (headway: Headway) => void;
}

export type Work<T> = (watch: Watch) => Promise<T>;

interface State<T> {
  status: "idle" | "busy" | "done" | "failed" | "cancelled";
  /** Only when it is done. */
  value?: T;
  /** The last value that there was, to show while the next is on its way. */
  latest?: T;
  error?: Error;
  headway?: Headway;
  work?: Work<T>;
}

export interface Task<T> extends State<T> {
  /** Cancels what is running. Without work, it forgets the outcome. */
  start: (work: Work<T> | undefined) => void;
  cancel: () => void;
  retry: () => void;
}

/** For work that the user starts. */
export function useAction<T>(): Task<T> {
  const [state, setState] = useState<State<T>>({ status: "idle" });
  const running = useRef<AbortController | undefined>(undefined);
  const start = useCallback((work: Work<T> | undefined) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const update = (news: State<T>): void => {
      if (!signal.aborted) setState(({ latest }) => ({ latest, work, ...news }));
    };
    update({ status: work ? "busy" : "idle" });
    work?.({ signal, onProgress: (headway) => update({ status: "busy", headway }) }).then(
      (value) => update({ status: "done", value, latest: value }),
      (error: unknown) =>
        update({ status: "failed", error: error instanceof Error ? error : new Error(String(error)) }),
    );
  }, []);
  useEffect(() => () => running.current?.abort(), []);
  const cancel = (): void => {
    running.current?.abort();
    setState(({ latest, work }) => ({ latest, work, status: "cancelled" }));
  };
  return { ...state, start, cancel, retry: () => start(state.work) };
}

/** For work that starts anew whenever it changes. */
export function useTask<T>(work: Work<T> | undefined): Task<T> {
  const task = useAction<T>();
  const { start, cancel, retry, latest } = task;
  useEffect(() => start(work), [start, work]);
  return task.work === work ? task : { status: work ? "busy" : "idle", latest, start, cancel, retry };
}
