// The files that have been asked for, made one after the other as one task.
import { useEffect, useRef } from "preact/hooks";

import type { Order } from "#types";

import { type Task, type Watch, type Work, useAction } from "../engine/useTask";

export interface Downloading {
  task: Task<unknown>;
  /** Asking again for what is on its way changes nothing. */
  add: (name: string, work: Work<unknown>) => void;
}

export function useDownloads(order: Order): Downloading {
  const task = useAction<unknown>();
  const waiting = useRef(new Map<string, Work<unknown>>());
  const running = useRef<AbortSignal>(undefined);
  const { start } = task;
  // What is on its way would no longer be what the form says.
  useEffect(() => () => start(undefined), [order, start]);
  const makeAll = async (watch: Watch): Promise<void> => {
    const [queue, failures] = [waiting.current, [] as unknown[]];
    running.current = watch.signal;
    for (const [name, work] of queue) {
      await work(watch).then(
        () => queue.delete(name),
        (error: unknown) => failures.push(error),
      );
      watch.signal.throwIfAborted();
    }
    running.current = undefined;
    if (failures.length) throw failures[0];
  };
  const add: Downloading["add"] = (name, work) => {
    if (running.current?.aborted === false) waiting.current.set(name, work);
    else {
      waiting.current = new Map([[name, work]]);
      start(makeAll);
    }
  };
  return { task, add };
}
