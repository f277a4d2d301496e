// What the screens hold. It is read once, before anything is shown, so no tab changes under its user.
import { useLayoutEffect, useState } from "preact/hooks";

import { type Changes, readAll, write } from "./database";

const START = "state/";

let state = new Map<string, unknown>();
const listeners = new Set<() => void>();

export async function loadState(): Promise<void> {
  state = await readAll(START);
}

export const isState = (key: string): boolean => key.startsWith(START);

/** One stored value. */
export class Slot<T> {
  readonly key: string;

  constructor(
    name: string,
    readonly usual: T,
  ) {
    this.key = START + name;
  }

  get value(): T {
    return (state.get(this.key) as T | undefined) ?? this.usual;
  }

  /** For `save` or `undoable`. */
  to(value: T): Changes {
    return { [this.key]: value };
  }
}

/** The present values of some keys of the state. */
export const valuesOf = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, state.get(key)]));

/** Makes the changes at once. Of those that are `stored`, the database gets that form. */
export function save(changes: Changes, stored: Changes = changes): void {
  for (const [key, value] of Object.entries(changes)) if (isState(key)) state.set(key, value);
  for (const listener of listeners) listener();
  void write(stored);
}

/** The value of a slot, for a view that is drawn again when that changes. */
export function useSlot<T>(slot: Slot<T>): T {
  const [, setSeen] = useState<unknown>(slot.value);
  useLayoutEffect(() => {
    const follow = (): void => setSeen(slot.value);
    listeners.add(follow);
    follow();
    return () => void listeners.delete(follow);
  }, [slot]);
  return slot.value;
}
