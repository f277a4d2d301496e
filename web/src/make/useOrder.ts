// A book with the user's files, and the way to run jobs on both.
import { useCallback, useMemo, useState } from "preact/hooks";

import { choices } from "#choices";
import { today } from "#page/site.js";
import type { Book, Draft, Order } from "#types";

import { loadFont } from "../engine/assets";
import { Engine } from "../engine/engine";
import type { Files } from "../engine/messages";
import { asPicture, sizeFault } from "../files";
import { asLines } from "../photo/reading";
import { Slot, save, useSlot } from "../store/state";
import { undoable } from "../store/undo";
import type { Saying } from "../words";
import { type FormProps, isPlainWorksheet } from "./form";

const engine = new Engine();
let revisions = 0;

export const ownFiles = new Slot<Files>("make/files", new Map());

export interface Ordering {
  order: Order;
  run: Engine["run"];
  files: Files;
  keep: FormProps["keep"];
  /** Why the last files were not kept. */
  problem: Saying | undefined;
}

/** The seed of a daily series is a secret. */
export const titleOf = ({ title, heading, daily, seed = "" }: Draft<Book>): string =>
  title ?? heading ?? (daily ? "sudoku" : `sudoku ${seed}`);

export function useOrder(book: Draft<Book>): Ordering {
  const files = useSlot(ownFiles);
  const { revision } = useMemo(() => ({ files, revision: ++revisions }), [files]);
  const [problem, setProblem] = useState<Saying>();
  const keep = (more: File[]): string[] => {
    const fault = more.map(sizeFault).find(Boolean);
    setProblem(fault);
    if (fault) return [];
    const changes = ownFiles.to(new Map([...ownFiles.value, ...more.map((file) => [file.name, file] as const)]));
    const replaced = more.find(({ name }) => ownFiles.value.has(name));
    if (replaced) undoable("make", { id: "app-earlier-file-replaced", name: replaced.name }, changes);
    else save(changes);
    return more.map(({ name }) => name);
  };
  const font = choices.styleFonts[book.style ?? "modern"];
  const lists = useMemo(
    () => [...(book.except ?? []), ...(book.section ?? []).flatMap(({ files = [] }) => files)],
    [book],
  );
  const isPlain = isPlainWorksheet(book);
  const run = useCallback<Engine["run"]>(
    async (job, request, options) => {
      const all = new Map([...files, ...(options?.files ?? [])]);
      for (const name of lists) {
        const picture = asPicture(all.get(name));
        if (picture) all.set(name, await asLines(picture, name));
      }
      if (font) all.set(font, await loadFont(font));
      return engine.run(job, request, { ...options, files: all, isBasic: isPlain && job === "preview" });
    },
    [files, font, lists, isPlain],
  );
  return { order: useMemo(() => ({ book, revision, today: today() }), [book, revision]), run, files, keep, problem };
}
