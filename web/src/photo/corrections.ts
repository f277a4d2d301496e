// A grid as it was read from a picture, and as the user has corrected it.
import type { Cell, Sighted } from "#types";

import { forEachScreen } from "../screens";
import { Slot } from "../store/state";

/** The grids that have been touched, by their place in the picture. */
export const corrections = forEachScreen(
  (screen) => new Slot<Record<number, Sighted | undefined>>(`${screen}/corrections`, {}),
);

export const placeOf = ([row, column]: Cell): number => 9 * (row - 1) + column - 1;

const withSymbol = (line: string, place: number, symbol: string): string =>
  line.slice(0, place) + symbol + line.slice(place + 1);

/** The givens and the entries together. */
export const allDigits = ({ givens, entries }: Sighted): string =>
  givens.replace(/\./g, (_, place: number) => entries.charAt(place));

/** What the user has put in a cell is no longer in doubt. */
export function corrected(grid: Sighted, cell: Cell, symbol: string, isEntry: boolean): Sighted {
  const place = placeOf(cell);
  return {
    ...grid,
    givens: withSymbol(grid.givens, place, isEntry ? "." : symbol),
    entries: withSymbol(grid.entries, place, isEntry ? symbol : "."),
    doubtful: grid.doubtful.filter((other) => placeOf(other) !== place),
  };
}
