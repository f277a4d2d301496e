import type { VNode } from "preact";

import { FileButton, RemoveButton } from "../controls/fields";
import { type Saying, asSentence, say } from "../words";
import type { FormProps } from "./form";

export const PICTURES = ".jpg,.jpeg,.png";

interface Props extends Pick<FormProps, "keep"> {
  label: string;
  names: (string | undefined)[] | undefined;
  /** With words for a file that goes. */
  onChange: (names: string[], said?: Saying) => void;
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
    const said =
      multiple || !names[0] || kept.includes(names[0]) ? undefined : { id: "app-file-replaced", name: names[0] };
    if (kept.length) onChange([...new Set(multiple ? [...names, ...kept] : kept)], said);
  };
  return (
    <fieldset class="wide row files">
      <legend>{label}</legend>
      {names.map((name) => (
        <span key={name} class="chip">
          <span>{show(name)}</span>
          <RemoveButton
            label={say("app-remove-named", { name: show(name) })}
            onRemove={() =>
              onChange(
                names.filter((other) => other !== name),
                { id: "app-file-removed", name: show(name) },
              )
            }
          >
            ×
          </RemoveButton>
        </span>
      ))}
      <FileButton accept={accept} multiple={multiple} onChoose={add}>
        {say("app-choose-file")}
        <span class="unseen">: {label}</span>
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
