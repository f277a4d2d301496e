// Rates a list on several workers, and shows the results as they come.
import { useEffect, useMemo, useState } from "preact/hooks";

import type { Contents, Listed, Rated, Summarised } from "#types";

import { Engine } from "../engine/engine";
import { type Task, type Watch, useTask } from "../engine/useTask";

const WORKERS = Math.min(8, Math.max(2, navigator.hardwareConcurrency - 1));
/** Batches grow and shrink so that each takes about this long, whatever the puzzles are like. */
const MILLISECONDS_A_BATCH = 120;
const LARGEST_BATCH = 500;
const MILLISECONDS_BETWEEN_UPDATES = 500;

export interface Ratings {
  /** By the puzzles' places, with gaps for those that are not rated yet. */
  rows: (Rated["rows"][number] | undefined)[];
  done: number;
  header: string;
  total: Summarised | undefined;
}

/** A list that comes back keeps its ratings. */
const runs = new WeakMap<Contents, Run>();

/** A task that is tried again goes on where it was. */
export function useRatings(contents: Contents): [Ratings, Task<void>] {
  const run = useMemo(() => {
    const known = runs.get(contents) ?? new Run(contents.puzzles, contents.headings);
    runs.set(contents, known);
    return known;
  }, [contents]);
  const [, setSeen] = useState(0);
  const task = useTask(useMemo(() => (watch: Watch) => run.rateTheRest(watch), [run]));
  useEffect(() => {
    run.onNews = () => setSeen((count) => count + 1);
  }, [run]);
  return [run.shown, task];
}

class Run {
  shown: Ratings = { rows: [], done: 0, header: "", total: undefined };
  onNews: (() => void) | undefined;
  readonly #rows: Ratings["rows"];
  readonly #adder = new Engine();
  #news: Rated[] = [];
  #adding: Promise<void> = Promise.resolve();

  constructor(
    readonly puzzles: Listed[],
    readonly headings: string[],
  ) {
    this.#rows = puzzles.map(() => undefined);
  }

  async rateTheRest({ signal, onProgress }: Watch): Promise<void> {
    const waiting = this.#rows.flatMap((row, place) => (row ? [] : [place])).reverse();
    const report = (): void =>
      onProgress({ progress: { counting: "puzzles", done: this.shown.done, total: this.puzzles.length } });
    const timer = setInterval(() => void this.#publish().then(report), MILLISECONDS_BETWEEN_UPDATES);
    try {
      await Promise.all(Array.from({ length: WORKERS }, () => this.#work(waiting, signal)));
    } finally {
      waiting.length = 0;
      clearInterval(timer);
      await this.#publish();
      this.#adder.rest();
    }
  }

  async #work(waiting: number[], signal: AbortSignal): Promise<void> {
    const engine = new Engine();
    try {
      for (let size = 1; waiting.length;) {
        const [places, start] = [waiting.splice(-size), performance.now()];
        const rated = await engine.run(
          "rate",
          { headings: this.headings, puzzles: places.flatMap((place) => this.puzzles[place] ?? []) },
          { signal },
        );
        places.forEach((place, n) => (this.#rows[place] = rated.rows[n]));
        this.#news.push(rated);
        size =
          performance.now() - start < MILLISECONDS_A_BATCH ? Math.min(LARGEST_BATCH, 2 * size) : Math.ceil(size / 4);
      }
    } finally {
      engine.rest();
    }
  }

  #publish(): Promise<void> {
    const add = async (): Promise<void> => {
      const [news, rows, { done, total }] = [this.#news.splice(0), [...this.#rows], this.shown];
      if (!news[0]) return;
      const summaries = [...(total ? [total] : []), ...news].map(({ summary }) => summary);
      const more = news.reduce((count, rated) => count + rated.rows.length, 0);
      this.shown = {
        rows,
        done: done + more,
        header: news[0].header,
        total: await this.#adder.run("summarise", { summaries }),
      };
      this.onNews?.();
    };
    return (this.#adding = this.#adding.then(add));
  }
}
