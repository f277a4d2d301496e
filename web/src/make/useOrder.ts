// A book with the user's files, and the way to run jobs on both.
import { useCallback, useMemo, useState } from "preact/hooks";

import { choices } from "#choices";
import type { Book, Draft, Order } from "#types";

import { loadFont } from "../engine/assets";
import { Engine } from "../engine/engine";
import type { Files } from "../engine/messages";
import { checkSize } from "../files";
import type { FormProps } from "./form";

const engine = new Engine();

export interface Ordering {
  order: Order;
  run: Engine["run"];
  files: Files;
  keep: FormProps["keep"];
  /** Why the last files were not kept. */
  problem: string | undefined;
}

export const titleOf = ({ title, heading, seed = "" }: Draft<Book>): string => title ?? heading ?? `sudoku ${seed}`;

export function useOrder(book: Draft<Book>): Ordering {
  const [{ files, revision }, setKept] = useState({ files: new Map<string, Blob>(), revision: 0 });
  const [problem, setProblem] = useState<string>();
  const keep = (more: File[]): string[] => {
    try {
      more.forEach(checkSize);
    } catch (error) {
      setProblem((error as Error).message);
      return [];
    }
    setProblem(undefined);
    setKept({ files: new Map([...files, ...more.map((file) => [file.name, file] as const)]), revision: revision + 1 });
    return more.map(({ name }) => name);
  };
  const font = choices.styleFonts[book.style ?? "modern"];
  const readsPuzzles = Boolean(book.except?.length) || (book.section ?? []).some((section) => section.files?.length);
  const run = useCallback<Engine["run"]>(
    async (job, request, options) => {
      const all = new Map([...files, ...(options?.files ?? [])]);
      if (font) all.set(font, await loadFont(font));
      return engine.run(job, request, { ...options, files: all, isBasic: !readsPuzzles && job === "preview" });
    },
    [files, font, readsPuzzles],
  );
  return { order: useMemo(() => ({ book, revision }), [book, revision]), run, files, keep, problem };
}
