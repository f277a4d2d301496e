// The library knows the sets of symbols by English keys. A field shows and takes them in the app's language.
import { sayOf } from "../words";

const KEYS = ["digits", "numbers", "letters", "shapes"];

export const nameOfSymbols = (key: string): string => sayOf("app-symbols", key);

interface Bound {
  /** A list has the names of pictures. */
  value: string | string[] | undefined;
  onChange: (value: string | undefined) => void;
}

/** Any other text is a word whose letters are the symbols. */
export const withNamedSymbols = <T extends Bound>(bound: T): Omit<T, "value"> & { value: string | undefined } => ({
  ...bound,
  value: typeof bound.value === "string" ? nameOfSymbols(bound.value) : undefined,
  onChange: (text: string | undefined) =>
    bound.onChange(KEYS.find((key) => nameOfSymbols(key).toLowerCase() === text?.toLowerCase()) ?? text),
});
