// Labelled inputs. An empty one has the value undefined, which leaves the library's default.
import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext, useId, useRef, useState } from "preact/hooks";

import type { Refusal } from "../engine/engine";
import { copied } from "../files";
import { asSentence, say } from "../words";

/** What the library has against the form, if it names a field. */
export const Objection = createContext<Refusal | undefined>(undefined);

interface Props<T> {
  label: string;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
  help?: string;
  /** As the library names it in an objection. */
  path?: string;
  isWide?: boolean;
  disabled?: boolean;
}

interface Described {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface FieldProps<T> extends Props<T> {
  /** Why the text is no value at all. */
  slip?: string;
  children: (described: Described) => VNode;
}

function Field<T>({ label, help, path, isWide, slip, children }: FieldProps<T>): VNode {
  const [id, objection] = [useId(), useContext(Objection)];
  const fault = slip ?? (path !== undefined && objection?.field === path ? asSentence(objection.message) : undefined);
  const note = fault ?? help;
  return (
    <div class={isWide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": fault !== undefined })}
      {note && (
        <p id={`${id}-note`} class={fault ? "fault" : "quiet"}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Text(
  props: Props<string> & { rows?: number; placeholder?: string; suggestions?: readonly string[] },
): VNode {
  const { value = "", rows, placeholder, suggestions, disabled } = props;
  const list = useId();
  const common = {
    value,
    placeholder,
    disabled,
    dir: "auto" as const,
    onInput: (event: { currentTarget: { value: string } }) => props.onChange(event.currentTarget.value || undefined),
  };
  return (
    <Field {...props}>
      {(described) =>
        rows ? (
          <textarea {...described} {...common} rows={rows} />
        ) : (
          <>
            <input {...described} {...common} type="text" autocomplete="off" list={suggestions && list} />
            {suggestions && (
              <datalist id={list}>
                {suggestions.map((text) => (
                  <option key={text} value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

/** A text that is no count goes into the book as it is, where the library refuses it. */
function countOf(text: string): number | undefined {
  const digits = /^\d{1,3}([,'\s]\d{3})+$/.test(text.trim()) ? text.replace(/\D/g, "") : text.trim();
  return /^\d{1,9}$/.test(digits) ? Number(digits) : ((digits || undefined) as number | undefined);
}

export function Count(props: Props<number> & { placeholder?: string }): VNode {
  const { value, placeholder, disabled } = props;
  const [typed, setTyped] = useState("");
  const change = (text: string): void => {
    setTyped(text);
    props.onChange(countOf(text));
  };
  const shown = countOf(typed) === value ? typed : String(value ?? "");
  const common = { type: "text", inputMode: "numeric", value: shown, placeholder, disabled } as const;
  return (
    <Field {...props} slip={typeof countOf(shown) === "string" ? say("app-not-a-count") : undefined}>
      {(described) => <input {...described} {...common} onInput={(event) => change(event.currentTarget.value)} />}
    </Field>
  );
}

/** A point at either end of a number would run into the two between the ends. */
function rangeOf(ends: string[]): string | undefined {
  const numbers = ends.map((end) => end.trim().replaceAll(",", ".").replace(/^\./, "0.").replace(/\.+$/, ""));
  return numbers.join("") ? numbers.join("..") : undefined;
}

/** The value is like 5..10, and either end may be open. */
export function Range(props: Props<string>): VNode {
  const [typed, setTyped] = useState<string[]>([]);
  const ends = rangeOf(typed) === props.value ? typed : (props.value ?? "").replace("inf", "").split(/\.\.=?|-/);
  const [from = "", to = from] = ends;
  const change = (...next: string[]): void => {
    setTyped(next);
    props.onChange(rangeOf(next));
  };
  const common = { type: "text", inputMode: "decimal", disabled: props.disabled } as const;
  return (
    <Field {...props}>
      {(described) => (
        <div class="range">
          <input
            {...described}
            {...common}
            aria-label={say("app-range-from", { label: props.label })}
            placeholder={say("app-from")}
            value={from}
            onInput={(event) => change(event.currentTarget.value, to)}
          />
          <input
            {...common}
            aria-label={say("app-range-to", { label: props.label })}
            placeholder={say("app-to")}
            value={to}
            onInput={(event) => change(from, event.currentTarget.value)}
          />
        </div>
      )}
    </Field>
  );
}

interface ChoiceProps<T> extends Props<T> {
  options: readonly T[];
  /** The words for no choice, if that is one. */
  none?: string;
  name?: (option: T) => string;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>): VNode {
  const { value, none, name = String } = props;
  const listed: (T | undefined)[] = none ? [undefined, ...props.options] : [...props.options];
  // A link or a book file may have a value that the list lacks.
  const options = listed.includes(value) ? listed : [...listed, value];
  return (
    <Field {...props}>
      {(described) => (
        <select
          {...described}
          disabled={props.disabled}
          value={value ?? ""}
          onChange={(event) => props.onChange(options[event.currentTarget.selectedIndex])}
        >
          {options.map((option) => (
            <option key={option} value={option ?? ""}>
              {option === undefined ? (none ?? say("app-usual")) : name(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check({
  label,
  value = false,
  onChange,
  disabled,
}: Omit<Props<boolean>, "onChange"> & Pick<Props<true>, "onChange">): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked || undefined)}
      />
      {label}
    </label>
  );
}

interface SeveralProps<T> extends Omit<Props<T[]>, "help"> {
  options: readonly T[];
  name: (option: T) => string;
  allows?: (option: T) => boolean;
}

export function Several<T extends string>({
  label,
  value = [],
  onChange,
  options,
  name,
  allows,
}: SeveralProps<T>): VNode {
  const toggle = (changed: T): void =>
    onChange(options.filter((option) => value.includes(option) !== (option === changed)));
  return (
    <fieldset class="wide several">
      <legend>{label}</legend>
      {options.map((option) => (
        <Check
          key={option}
          label={name(option)}
          value={value.includes(option)}
          disabled={!value.includes(option) && allows?.(option) === false}
          onChange={() => toggle(option)}
        />
      ))}
    </fieldset>
  );
}

interface FileButtonProps {
  /** Opens that camera. */
  capture?: "environment";
  onChoose: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  children: ComponentChildren;
}

export function FileButton({ onChoose, accept, capture, multiple, children }: FileButtonProps): VNode {
  const latest = useRef(onChoose);
  latest.current = onChoose;
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen again after it has been mended.
    input.value = "";
    if (files.length) void Promise.all(files.map(copied)).then((copies) => latest.current(copies));
  };
  return (
    <label class="button">
      {children}
      <input class="unseen" type="file" accept={accept} capture={capture} multiple={multiple} onChange={choose} />
    </label>
  );
}

/** The second click of a double one is ignored, since it would remove what has moved up into that place. */
export function RemoveButton(props: { onRemove: () => void; label?: string; children: ComponentChildren }): VNode {
  return (
    <button
      type="button"
      class="small"
      aria-label={props.label}
      onClick={({ detail }) => detail > 1 || props.onRemove()}
    >
      {props.children}
    </button>
  );
}
