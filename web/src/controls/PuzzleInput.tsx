import type { VNode } from "preact";
import { useLayoutEffect, useId, useRef, useState } from "preact/hooks";

import { copied, sizeFault } from "../files";
import { type Saying, say } from "../words";
import { FileButton, RemoveButton } from "./fields";
import { Notice } from "./Notice";
import type { Source } from "./useSource";

/** A longer text would make the page slow, so it counts as a file. */
const LONGEST_TEXT = 50_000;

interface Props {
  label: string;
  source: Source;
  onInput: (source: Source) => void;
  /** Then a file may be dropped or pasted anywhere on the page. */
  isShown: boolean;
}

/** Takes text or a file. */
export function PuzzleInput({ label, source, onInput, isShown }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<Saying>();
  const take = (next: Source): void => {
    const fault = typeof next === "string" ? undefined : sizeFault(next);
    setProblem(fault);
    if (!fault) onInput(next);
  };
  useLayoutEffect(() => {
    if (!isShown) return;
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      box.current?.classList.toggle("target", event.type === "dragover");
      const [file, second] = event.dataTransfer.files;
      if (second) setProblem("app-drop-one-file");
      else if (file && event.type === "drop") void copied(file).then(take);
    };
    const listening = new AbortController();
    const onPasteFile = (event: ClipboardEvent): void => {
      // A spreadsheet copies a picture of its cells beside their text.
      const [file] = event.clipboardData?.getData("text/plain").includes("\t")
        ? []
        : (event.clipboardData?.files ?? []);
      if (!file) return;
      event.preventDefault();
      void copied(file).then(take);
    };
    addEventListener("paste", onPasteFile, listening);
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  });
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TEXT) return;
    event.preventDefault();
    take(new File([pasted], say("app-pasted-text")));
  };
  return (
    <div class="field puzzle-input">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={box}
        rows={3}
        value={typeof source === "string" ? source : ""}
        spellcheck={false}
        autocapitalize="off"
        onPaste={onPaste}
        placeholder={say("app-paste-example")}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <div class="row">
        <FileButton onChoose={([file]) => file && take(file)}>{say("app-open-file")}</FileButton>
        {matchMedia("(any-pointer: coarse)").matches && (
          <FileButton accept="image/jpeg,image/png" capture="environment" onChoose={([file]) => file && take(file)}>
            {say("app-take-photo")}
          </FileButton>
        )}
        {typeof source === "string" ? (
          <span class="quiet">{say("app-or-drop-file")}</span>
        ) : (
          <span class="chip">
            <span>{say("app-from-file", { name: source.name })}</span>
            <RemoveButton label={say("app-remove-named", { name: source.name })} onRemove={() => take("")}>
              ×
            </RemoveButton>
          </span>
        )}
      </div>
      {problem && <Notice isBad>{say(problem)}</Notice>}
    </div>
  );
}
