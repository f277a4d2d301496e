// What keys do on any board.
import { SYMBOLS } from "#page/board.js";
import type { Cell } from "#types";

interface BoardKeys {
  size: number;
  cursor: Cell;
  select: (cell: Cell) => void;
  write: (digit: number, isShifted: boolean) => void;
  erase: () => void;
}

const STEPS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Returns whether the key has done anything. */
export function pressOnBoard(event: KeyboardEvent, { size, cursor, select, write, erase }: BoardKeys): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // With Shift a digit's key gives a sign, or on a French keyboard only then the digit.
  const isShiftedDigit = event.shiftKey && event.code.startsWith("Digit") && !/\d/.test(event.key);
  const symbol = isShiftedDigit ? event.code.slice(-1) : event.key.toUpperCase();
  const [step, digit] = [STEPS[event.key], Array.from(SYMBOLS.slice(0, size)).indexOf(symbol) + 1];
  const wrapped = (line: number): number => ((line - 1 + size) % size) + 1;
  if (step) select([wrapped(cursor[0] + step[0]), wrapped(cursor[1] + step[1])]);
  else if (digit) write(digit, isShiftedDigit || (event.shiftKey && digit > 9));
  else if (["Backspace", "Delete", "0", "."].includes(event.key)) erase();
  else return false;
  event.preventDefault();
  return true;
}
