// What the screens hold. Tabs share it, but the screen that a tab shows never changes under its user.
import { useLayoutEffect, useState } from "preact/hooks";

import { type Changes, read, readAll, watch, write } from "./database";

const START = "state/";

let state = new Map<string, unknown>();
const listeners = new Set<() => void>();

export async function loadState(): Promise<void> {
  state = await readAll(START);
  watch((keys, isFromHere) => isFromHere || keys.filter(isState).forEach((key) => void follow(key)));
}

/** What other tabs have put in the screen that this one shows. */
let elsewhere: Changes = {};
let shownScreen = "";
let onOverwrite: ((values: Changes) => void) | undefined;

async function follow(key: string): Promise<void> {
  const value = await read(key);
  if (key.startsWith(`${START}${shownScreen}/`) && !key.endsWith("/undo")) elsewhere[key] = value;
  else take({ [key]: value });
}

/** Names the screen that is shown, and who is to hear of what it overwrites of other tabs' values. */
export function show(screen: string, listener: (values: Changes) => void): void {
  const missed = screen === shownScreen ? {} : collect();
  [shownScreen, onOverwrite] = [screen, listener];
  take(missed);
}

/** Hands over the other tabs' values, and forgets them. */
function collect(): Changes {
  const theirs = elsewhere;
  elsewhere = {};
  return theirs;
}

function take(changes: Changes): void {
  for (const [key, value] of Object.entries(changes)) if (isState(key)) state.set(key, value);
  for (const listener of listeners) listener();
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
  const overwrites = Object.keys(changes).some((key) => key in elsewhere);
  const theirs = overwrites ? collect() : {};
  if (overwrites) onOverwrite?.(theirs);
  const own = valuesOf(Object.keys(theirs));
  take(changes);
  void write({ ...own, ...stored });
}

/** The value of a slot, for a view that is drawn again when that changes. */
export function useSlot<T>(slot: Slot<T>): T {
  const [, setSeen] = useState<unknown>(slot.value);
  useLayoutEffect(() => {
    const look = (): void => setSeen(slot.value);
    listeners.add(look);
    look();
    return () => void listeners.delete(look);
  }, [slot]);
  return slot.value;
}
