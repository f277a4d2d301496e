import type { VNode } from "preact";

import { FileButton } from "../controls/fields";
import type { FormProps } from "./form";

interface Props extends Pick<FormProps, "keep"> {
  label: string;
  names: (string | undefined)[] | undefined;
  onChange: (names: string[]) => void;
  accept?: string;
  multiple?: boolean;
  help?: string;
  show?: (name: string) => string;
}

/** The names of files in a book. Their contents go to `keep`. */
export function FileField({
  label,
  names: given = [],
  onChange,
  keep,
  accept,
  multiple,
  help,
  show = (name) => name,
}: Props): VNode {
  const names = given.filter((name) => name !== undefined);
  const add = (files: File[]): void => {
    const kept = keep(files);
    if (kept.length) onChange([...new Set(multiple ? [...names, ...kept] : kept)]);
  };
  return (
    <fieldset class="wide row files">
      <legend>{label}</legend>
      {names.map((name) => (
        <span key={name} class="chip">
          <span>{show(name)}</span>
          <button
            type="button"
            aria-label={`Remove ${show(name)}`}
            onClick={() => onChange(names.filter((other) => other !== name))}
          >
            ×
          </button>
        </span>
      ))}
      <FileButton accept={accept} multiple={multiple} onChoose={add}>
        Choose a file<span class="unseen">: {label}</span>
      </FileButton>
      {help && <p class="quiet">{help}</p>}
    </fieldset>
  );
}
