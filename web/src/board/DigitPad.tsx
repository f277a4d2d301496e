import type { VNode } from "preact";

import { SYMBOLS } from "#page/board.js";

interface Props {
  /** A character a cell. */
  grid: string;
  onPress: (digit: number) => void;
  isPencil?: boolean;
}

/** After a tap, keys go to the board. On the button, Space would press it again. */
export const thenToTheBoard =
  (action: () => void) =>
  ({ detail, currentTarget }: { detail: number; currentTarget: HTMLElement }): void => {
    const cursor = currentTarget.closest(".screen")?.querySelector<HTMLElement>("[role=gridcell][tabindex='0']");
    if (detail > 0) cursor?.focus({ preventScroll: true });
    action();
  };

export function DigitPad({ grid, onPress, isPencil = false }: Props): VNode {
  const size = Math.sqrt(grid.length);
  return (
    <div
      class={isPencil ? "pad pencil" : "pad"}
      role="group"
      aria-label="Digits"
      style={{ "--across": size > 9 ? size / 2 : size }}
    >
      {Array.from(SYMBOLS.slice(0, size), (symbol, n) => (
        <button
          key={symbol}
          type="button"
          class={grid.split(symbol).length > size ? "used-up" : undefined}
          onClick={thenToTheBoard(() => onPress(n + 1))}
        >
          {symbol}
        </button>
      ))}
    </div>
  );
}
