// Typing a grid cell by cell, as one would a text.
import { useState } from "preact/hooks";

import { SYMBOLS } from "#page/board.js";
import type { Cell } from "#types";

import { pressOnBoard } from "../board/keys";

interface Typing {
  cursor: Cell;
  select: (cell: Cell) => void;
  /** Puts a digit, or a blank for 0, and moves on. */
  write: (digit: number) => void;
  onKey: (event: KeyboardEvent) => void;
}

/** `put` changes the cell at a place in reading order. */
export function useTyping(size: number, put: (place: number, symbol: string) => void): Typing {
  // The caret may stand behind the last cell. `typed` counts the cells before it that Backspace takes back.
  const [{ at, typed }, setCaret] = useState({ at: 0, typed: 0 });
  const caret = at > size * size ? 0 : at;
  const place = Math.min(caret, size * size - 1);
  const cursor: Cell = [Math.floor(place / size) + 1, (place % size) + 1];
  const select = ([row, column]: Cell): void => setCaret({ at: (row - 1) * size + column - 1, typed: 0 });
  const write = (digit: number): void => {
    put(place, SYMBOLS.charAt(digit - 1) || ".");
    setCaret({ at: place + 1, typed: typed + place + 1 - caret });
  };
  const onKey = (event: KeyboardEvent): void => {
    const erase = (): void => {
      const isBack = event.key === "Backspace" && typed > 0;
      if (["Backspace", "Delete"].includes(event.key)) put(isBack ? caret - 1 : place, ".");
      else write(0);
      if (isBack) setCaret({ at: caret - 1, typed: typed - 1 });
    };
    if (event.key === " ") {
      event.preventDefault();
      write(0);
    } else pressOnBoard(event, { size, cursor, select, write, erase });
  };
  return { cursor, select, write, onKey };
}
