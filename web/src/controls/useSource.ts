// The text or the file that a screen takes its puzzles from. There is one at a time.
import { useMemo, useRef } from "preact/hooks";

import type { Contents } from "#types";

import { Engine } from "../engine/engine";
import { type Task, type Watch, useTask } from "../engine/useTask";
import { asPicture } from "../files";
import { corrections } from "../photo/corrections";
import { type Screen, forEachScreen } from "../screens";
import type { Changes } from "../store/database";
import { Slot, save, useSlot } from "../store/state";
import { undoable } from "../store/undo";

export type Source = string | File;

const engine = new Engine();
const sources = forEachScreen((screen) => new Slot<Source>(`${screen}/source`, ""));

const isEmpty = (source: Source): boolean => typeof source === "string" && !source.trim();

async function contentsOf(source: Source, watch: Watch): Promise<Contents> {
  const files = new Map([["input", new Blob([source])]]);
  const contents = await engine.run("read", { file: "input" }, { ...watch, files });
  if (typeof source !== "string") engine.rest();
  return contents;
}

interface Reading {
  source: Source;
  read: Task<Contents>;
  /** Puts `next` in place of what is `shown`, and makes some changes `also`. It can be undone, unless it only
   * goes on with the typing and those replace no work. */
  take: (next: Source, shown?: Source, also?: Changes, isAlsoWork?: boolean) => void;
}

export function useSource(screen: Screen): Reading {
  const source = useSlot(sources[screen]);
  const lastTyped = useRef<Source>(undefined);
  // An undone change need not read and rate its list again.
  const replaced = useRef<[Source, Contents]>(undefined);
  const work = useMemo(() => {
    const known = replaced.current?.[0] === source ? replaced.current[1] : undefined;
    return isEmpty(source) || asPicture(source)
      ? undefined
      : async (watch: Watch) => known ?? contentsOf(source, watch);
  }, [source]);
  const read = useTask(work);
  const take: Reading["take"] = (next, shown = source, also = {}, isAlsoWork = false) => {
    const isKey = typeof next === "string" && typeof shown === "string" && Math.abs(next.length - shown.length) === 1;
    const changes = { ...sources[screen].to(next), ...(asPicture(source) && corrections[screen].to({})), ...also };
    if (!isAlsoWork && (isEmpty(shown) || (isKey && shown === lastTyped.current))) save(changes);
    else {
      replaced.current = read.value && [source, read.value];
      undoable(
        screen,
        typeof shown === "string" ? "app-text-changed" : { id: "app-file-put-aside", name: shown.name },
        changes,
      );
    }
    lastTyped.current = isKey || (typeof next === "string" && next.length === 1) ? next : undefined;
  };
  return { source, read, take };
}
