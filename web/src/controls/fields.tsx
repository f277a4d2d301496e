// Labelled inputs. An empty one has the value undefined, which leaves the library's default.
import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext, useId, useState } from "preact/hooks";

import type { Refusal } from "../engine/engine";
import { asSentence, capitalised } from "../words";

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
  const fault = path !== undefined && objection?.field === path ? asSentence(objection.message) : slip;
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

export function Count(props: Props<number> & { placeholder?: string }): VNode {
  const { value, placeholder, disabled } = props;
  const [mistyped, setMistyped] = useState<string>();
  const change = (text: string): void => {
    const isCount = /^\d{0,9}$/.test(text.trim());
    setMistyped(isCount ? undefined : text);
    if (isCount) props.onChange(text.trim() ? Number(text) : undefined);
  };
  const common = { type: "text", inputMode: "numeric", value: mistyped ?? value ?? "", placeholder, disabled } as const;
  return (
    <Field {...props} slip={mistyped && "This takes a whole number, like 6."}>
      {(described) => <input {...described} {...common} onInput={(event) => change(event.currentTarget.value)} />}
    </Field>
  );
}

/** The value is like 5..10, and either end may be open. */
export function Range(props: Props<string>): VNode {
  const [from = "", to = ""] = (props.value ?? "").replace("inf", "").split("..");
  const change = (...ends: string[]): void =>
    props.onChange(ends.join("") ? ends.join("..").replaceAll(",", ".") : undefined);
  const common = { type: "text", inputMode: "decimal", disabled: props.disabled } as const;
  return (
    <Field {...props}>
      {(described) => (
        <div class="range">
          <input
            {...described}
            {...common}
            aria-label={`${props.label} from`}
            placeholder="from"
            value={from}
            onInput={(event) => change(event.currentTarget.value, to)}
          />
          <input
            {...common}
            aria-label={`${props.label} to`}
            placeholder="to"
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
  const { value, none, name = (option) => capitalised(String(option).replaceAll("-", " ")) } = props;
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
              {option === undefined ? (none ?? "Usual") : name(option)}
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
  onChoose: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  children: ComponentChildren;
}

export function FileButton({ onChoose, accept, multiple, children }: FileButtonProps): VNode {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen again after it has been mended.
    input.value = "";
    if (files.length) onChoose(files);
  };
  return (
    <label class="button">
      {children}
      <input class="unseen" type="file" accept={accept} multiple={multiple} onChange={choose} />
    </label>
  );
}
