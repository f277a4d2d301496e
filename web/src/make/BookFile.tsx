import type { VNode } from "preact";

import type { Book, Draft } from "#types";

import { FileButton } from "../controls/fields";
import { TaskStatus } from "../controls/TaskStatus";
import { useAction } from "../engine/useTask";
import { download } from "../files";
import { type FormProps, missingFiles, needsFiles } from "./form";
import { type Ordering, titleOf } from "./useOrder";

interface Props extends Pick<FormProps, "keep">, Pick<Ordering, "order" | "run" | "files"> {
  onOpen: (book: Draft<Book>, said: string) => void;
  onNew: () => void;
}

/** Saves and opens the book file, and asks for the files that it names. */
export function BookFile({ order, run, files, keep, onOpen, onNew }: Props): VNode {
  const task = useAction<unknown>();
  const save = (): void =>
    task.start((watch) =>
      run("saveBook", { book: order.book }, { ...watch, onWritten: (file) => download(titleOf(order.book), file) }),
    );
  const open = (chosen: File[]): void => {
    const file = chosen.find(({ name }) => name.toLowerCase().endsWith(".toml")) ?? chosen[0];
    if (!file || !keep(chosen).length) return;
    task.start(async (watch) => {
      if (file.type === "application/pdf")
        throw new Error("a PDF cannot be opened again; choose the .toml file that “Save book file” gave you");
      const book = await run("openBook", { file: file.name }, { ...watch, files: new Map([[file.name, file]]) });
      onOpen(book, `${file.name} is open.`);
    });
  };
  const missing = missingFiles(order.book, files);
  return (
    <section class="card">
      <h2>Your files</h2>
      <p class="quiet">
        This browser remembers the form and its files. To keep them for good, save a book file, which the command line
        takes too. Nothing leaves your device.
      </p>
      {missing.length > 0 && <p class="fault">Still needed: {missing.join(", ")}</p>}
      <div class="row">
        <button type="button" onClick={save}>
          Save book file
        </button>
        <FileButton multiple onChoose={open}>
          Open book file
        </FileButton>
        <button type="button" onClick={onNew}>
          New worksheet
        </button>
        {needsFiles(order.book) && (
          <FileButton multiple onChoose={keep}>
            Add files that it names
          </FileButton>
        )}
      </div>
      <TaskStatus task={task} doing="Working" />
    </section>
  );
}
