import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { type BoardDrawing, SYMBOLS, type Scene, matches } from "#page/board.js";
import type { Cell } from "#types";

interface Props {
  drawing: BoardDrawing;
  scene: Scene;
  cursor: Cell;
  onSelect: (cell: Cell) => void;
}

const has = (cells: Cell[] | undefined, cell: Cell): boolean => cells?.some(matches(cell)) ?? false;

/** All that the eye gets from a cell. */
function describe({ board, size, shaded, cages }: BoardDrawing, scene: Scene, cell: Cell): string {
  const place = (cell[0] - 1) * size + cell[1] - 1;
  const symbol = scene.grid.charAt(place);
  const marks = scene.marks?.filter(matches(cell)).map(([, , digit]) => SYMBOLS.charAt(digit - 1));
  const [cage, sum] = cages.find(([cells]) => has(cells, cell)) ?? [];
  return [
    `Row ${cell[0]}, column ${cell[1]}`,
    symbol === "." ? "empty" : `${symbol}${board.givens[place] === "." ? "" : ", given"}`,
    marks?.length && `marks ${marks.join(" ")}`,
    has(scene.fills?.wrong, cell) && "wrong",
    has(scene.fills?.doubt, cell) && "undecided",
    board.variant?.includes("jigsaw") && `region ${(board.regions[place] ?? 0) + 1}`,
    has(shaded, cell) && "shaded",
    cage && `cage of ${sum ?? ""} in ${cage.length} cells from r${cage[0]?.join("c") ?? ""}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The picture, under a grid of cells that take the focus. */
export function Board({ drawing, scene, cursor, onSelect }: Props): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [row, column] = cursor;
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [row, column]);
  const lines = Array.from({ length: drawing.size }, (_, n) => n + 1);
  const { wrong = [], ...fills } = scene.fills ?? {};
  const picture = drawing.draw({ ...scene, fills: { ...fills, cursor: [cursor], wrong } });
  return (
    <div class="board-frame">
      <svg class="board" aria-hidden="true" viewBox={drawing.viewBox} dangerouslySetInnerHTML={{ __html: picture }} />
      <div ref={grid} role="grid" aria-label="The board" style={{ inset: drawing.inset }}>
        {lines.map((row) => (
          <div key={row} role="row">
            {lines.map((column) => {
              const [cell, isCursor] = [[row, column] as Cell, matches(cursor)([row, column])];
              return (
                <div
                  key={column}
                  role="gridcell"
                  aria-label={describe(drawing, scene, cell)}
                  aria-selected={isCursor}
                  tabIndex={isCursor ? 0 : -1}
                  onClick={() => onSelect(cell)}
                  onFocus={() => isCursor || onSelect(cell)}
                />
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
