import type { VNode } from "preact";

import { FileButton, RemoveButton } from "../controls/fields";
import { asSentence } from "../words";
import type { FormProps } from "./form";

interface Props extends Pick<FormProps, "keep"> {
  label: string;
  names: (string | undefined)[] | undefined;
  /** With words for a file that goes. */
  onChange: (names: string[], said?: string) => void;
  accept?: string;
  multiple?: boolean;
  help?: string;
  /** Why the file will not do. */
  fault?: string | null;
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
  fault,
  show = (name) => name,
}: Props): VNode {
  const names = given.filter((name) => name !== undefined);
  const add = (files: File[]): void => {
    const kept = keep(files);
    const said = multiple || !names[0] || kept.includes(names[0]) ? undefined : `${names[0]} is replaced.`;
    if (kept.length) onChange([...new Set(multiple ? [...names, ...kept] : kept)], said);
  };
  return (
    <fieldset class="wide row files">
      <legend>{label}</legend>
      {names.map((name) => (
        <span key={name} class="chip">
          <span>{show(name)}</span>
          <RemoveButton
            label={`Remove ${show(name)}`}
            onRemove={() =>
              onChange(
                names.filter((other) => other !== name),
                `${show(name)} is removed.`,
              )
            }
          >
            ×
          </RemoveButton>
        </span>
      ))}
      <FileButton accept={accept} multiple={multiple} onChoose={add}>
        Choose a file<span class="unseen">: {label}</span>
      </FileButton>
      {fault && (
        <p class="fault" role="alert">
          {asSentence(fault)}
        </p>
      )}
      {help && <p class="quiet">{help}</p>}
    </fieldset>
  );
}
