// The order of a table's rows.
import { choices } from "#choices";
import type { Listed, Measures } from "#types";

import type { Ratings } from "./useRatings";

export type Column = "line" | "name" | "clues" | "stars" | "level" | "minutes" | "se" | "score";

export interface Sorting {
  by: Column;
  isDescending: boolean;
}

const NAMES = new Intl.Collator(undefined, { numeric: true });
/** Sorting names is slow, and they never change. */
const ranksOfNames = new WeakMap<Listed[], number[]>();

function rankNames(puzzles: Listed[]): number[] {
  const ranks = ranksOfNames.get(puzzles) ?? [];
  if (!ranks.length) {
    const named = puzzles.flatMap(({ name }, place) => (name === null ? [] : [{ name, place }]));
    ranks.length = puzzles.length;
    named.sort((a, b) => NAMES.compare(a.name, b.name)).forEach(({ place }, rank) => (ranks[place] = rank));
    ranksOfNames.set(puzzles, ranks);
  }
  return ranks;
}

function keyOf(measures: Measures, by: Exclude<Column, "line" | "name">): number | null {
  if (by === "stars") return measures.stars ?? (measures.level ? choices.grades.length + 1 : -1);
  // Grids that are no proper puzzles gather before the easiest.
  return by !== "level" ? measures[by] : measures.level ? choices.levels.indexOf(measures.level) : -1;
}

/** The places of the puzzles. Those without the value come last either way. */
export function sorted(puzzles: Listed[], rows: Ratings["rows"], { by, isDescending }: Sorting): Uint32Array {
  const ranks = by === "name" ? rankNames(puzzles) : [];
  const [keys, places] = [new Float64Array(puzzles.length), new Uint32Array(puzzles.length)];
  for (let place = 0; place < puzzles.length; place++) {
    const measures = rows[place]?.[0];
    const key = by === "line" ? place : by === "name" ? ranks[place] : measures && keyOf(measures, by);
    [places[place], keys[place]] = [place, key == null ? Number.MAX_VALUE : isDescending ? -key : key];
  }
  if (by === "line") return isDescending ? places.reverse() : places;
  return places.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || a - b);
}
