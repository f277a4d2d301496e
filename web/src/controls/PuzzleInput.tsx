import type { VNode } from "preact";
import { useCallback, useEffect, useId, useRef, useState } from "preact/hooks";

import type { Contents } from "#types";

import type { Engine } from "../engine/engine";
import type { Work } from "../engine/useTask";
import { checkSize } from "../files";
import { FileButton } from "./fields";
import { Notice } from "./Notice";

/** A longer text would make the page slow, so it counts as a file. */
const LONGEST_TEXT = 50_000;

export type Input = string | File;

export const reading =
  (engine: Engine, input: Input): Work<Contents> =>
  async (watch) => {
    const file = typeof input === "string" ? new File([input], "") : input;
    checkSize(file);
    return engine.run("read", { file: "input" }, { ...watch, files: new Map([["input", file]]) });
  };

interface Props {
  label: string;
  text: string;
  onInput: (input: Input) => void;
  /** Then a file may be dropped anywhere on the page. */
  isShown: boolean;
}

/** Takes text or a file. */
export function PuzzleInput({ label, text, onInput, isShown }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCrowded, setCrowded] = useState(false);
  const take = useCallback(
    (input: Input) => {
      setCrowded(false);
      onInput(input);
    },
    [onInput],
  );
  useEffect(() => {
    if (!isShown) return;
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      box.current?.classList.toggle("target", event.type === "dragover");
      const [file, second] = event.dataTransfer.files;
      if (second) setCrowded(true);
      else if (file && event.type === "drop") take(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, [isShown, take]);
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TEXT) return;
    event.preventDefault();
    take(new File([pasted], "Pasted text"));
  };
  return (
    <div class="field puzzle-input">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={box}
        rows={3}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        onPaste={onPaste}
        placeholder="81 cells in a line or a grid, a link, or the id under a printed puzzle"
        onInput={(event) => take(event.currentTarget.value)}
      />
      <div class="row">
        <FileButton onChoose={([file]) => file && take(file)}>Open a file</FileButton>
        <span class="quiet">or drop one here. It stays on your device.</span>
      </div>
      {isCrowded && <Notice isBad>Drop one file at a time.</Notice>}
    </div>
  );
}
