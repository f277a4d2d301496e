// The reader of pictures, whose module is loaded for the first one.
import type { Sighted } from "#types";

import { Engine, type Options } from "../engine/engine";
import { Problem } from "../words";

const reader = new Engine();

/** Its grids, and each one's straightened picture with this side. */
export async function read(file: Blob, side: number, options: Options = {}): Promise<[Sighted[], ArrayBuffer]> {
  let written = new Blob();
  const [files, onWritten] = [new Map([["input", file]]), (it: { contents: Blob }): Blob => (written = it.contents)];
  const reading = reader.run("readPhoto", { file: "input", side }, { ...options, files, onWritten });
  reader.rest();
  return [await reading, await written.arrayBuffer()];
}

const known = new WeakMap<Blob, Sighted[]>();

/** Its puzzles as a file of lines, for where there is no way to correct them. */
export async function asLines(file: Blob, name: string): Promise<Blob> {
  const grids = known.get(file) ?? (await read(file, 0))[0];
  known.set(file, grids);
  const isUnsure = (grid: Sighted): boolean =>
    grid.doubtful.length > 0 || grid.has_other_rules || grid.may_mix_in_entries;
  if (!grids.length || grids.some(isUnsure)) throw new Problem({ id: "app-photo-correct-first", name });
  return new Blob(grids.map(({ givens }) => `${givens}\n`));
}
