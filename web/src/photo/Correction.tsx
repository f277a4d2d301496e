import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { BoardDrawing } from "#page/board.js";
import type { Cell, Board as Outline, Sighted } from "#types";

import { Board } from "../board/Board";
import { DigitPad, thenToTheBoard } from "../board/DigitPad";
import { pressOnBoard } from "../board/keys";
import { asMarks } from "../board/marks";
import { Notice } from "../controls/Notice";
import { Onward } from "../controls/Onward";
import { TaskStatus } from "../controls/TaskStatus";
import type { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { gradeOf, nameOfLevel } from "../grades";
import { say, sayOf } from "../words";
import { allDigits, corrected, placeOf } from "./corrections";

interface Props {
  engine: Engine;
  grid: Sighted;
  picture: ImageData;
  /** That of an empty grid. */
  board: Outline;
  onChange: (grid: Sighted) => void;
}

/** A reading beside its picture. It leads on once it is a proper puzzle with no cell in doubt. */
export function Correction({ engine, grid, picture, board, onChange }: Props): VNode {
  const { givens, doubtful, has_other_rules: hasOtherRules } = grid;
  const drawing = useMemo(() => new BoardDrawing({ ...board, givens }), [board, givens]);
  const [cursor, select] = useState<Cell>(doubtful[0] ?? [1, 1]);
  const isSettled = !doubtful.length && !hasOtherRules;
  const examining = useTask(
    useMemo(
      () =>
        isSettled
          ? (watch: Watch) => engine.run("examine", { puzzle: givens, measures: ["stars", "level"] }, watch)
          : undefined,
      [engine, givens, isSettled],
    ),
  );
  const measures = examining.value && "proper" in examining.value ? examining.value.proper : undefined;
  const flaw = examining.value && "flawed" in examining.value ? examining.value.flawed : undefined;

  const digits = allDigits(grid);
  const [symbol, isEntry] = [digits.charAt(placeOf(cursor)), grid.entries[placeOf(cursor)] !== "."];
  const put = (next: string, asEntry = isEntry): void => {
    const news = corrected(grid, cursor, next, asEntry);
    onChange(news);
    if (news.doubtful.length < doubtful.length) select(news.doubtful[0] ?? cursor);
  };
  const [write, erase] = [(digit: number): void => put(String(digit)), (): void => put(".")];
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.scrollIntoView({ block: "nearest" }), []);
  const fills = flaw ? { [flaw.verdict === "multiple" ? "doubt" : "wrong"]: flaw.cells } : { doubt: doubtful };
  return (
    <>
      {hasOtherRules && <Notice isBad>{say("app-photo-other-rules")}</Notice>}
      <div ref={frame} class="correction" hidden={hasOtherRules}>
        <Straightened picture={picture} cursor={cursor} onSelect={select} />
        <div class="outcome" aria-live="polite">
          {doubtful.length > 0 && (
            <>
              <strong class="fault">{say("app-photo-check", { count: doubtful.length })}</strong>
              <button type="button" class="small" onClick={() => onChange({ ...grid, doubtful: [] })}>
                {say("app-photo-all-right")}
              </button>
            </>
          )}
          {flaw && (
            <>
              <strong class="fault">{sayOf("app-verdict", flaw.verdict)}</strong>
              <span class="quiet">{say("app-photo-compare")}</span>
            </>
          )}
          {measures?.level && (
            <>
              <strong class="good">{measures.stars ? gradeOf(measures.stars) : nameOfLevel(measures.level)}</strong>
              <Onward
                puzzle={givens}
                entries={digits === givens ? undefined : asMarks(digits)}
                to={["play", "explain", "rate", "make"]}
                class="button small"
              />
            </>
          )}
        </div>
        <div class="reading" onKeyDown={(event) => pressOnBoard(event, { drawing, cursor, select, write, erase })}>
          <Board drawing={drawing} scene={{ grid: digits, fills }} cursor={cursor} onSelect={select} />
        </div>
        <DigitPad size={9} grid={digits} onPress={write} />
        <div class="row tools">
          <button type="button" class="small" onClick={thenToTheBoard(erase)}>
            {say("app-blank-cell")}
          </button>
          <button
            type="button"
            class="small"
            aria-pressed={isEntry}
            disabled={symbol === "."}
            onClick={thenToTheBoard(() => put(symbol, !isEntry))}
          >
            {say("app-photo-my-entry")}
          </button>
        </div>
      </div>
      <TaskStatus task={examining} doing={say("app-busy-solving")} />
      {!hasOtherRules && grid.may_mix_in_entries && <Notice>{say("app-photo-untold-entries")}</Notice>}
      {!hasOtherRules && grid.has_unread_writing && <Notice>{say("app-photo-unread-writing")}</Notice>}
    </>
  );
}

interface StraightenedProps {
  picture: ImageData;
  cursor: Cell;
  onSelect: (cell: Cell) => void;
}

/** A touch selects a cell here too. The keys have the board. */
function Straightened({ picture, cursor: [row, column], onSelect }: StraightenedProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(picture, 0, 0), [picture]);
  const select = ({ offsetX, offsetY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void => {
    const line = (offset: number): number => Math.min(9, 1 + Math.floor((9 * offset) / currentTarget.clientWidth));
    onSelect([line(offsetY), line(offsetX)]);
  };
  return (
    <div class="straightened" role="img" aria-label={say("app-photo-straightened")}>
      <canvas ref={canvas} width={picture.width} height={picture.height} onClick={select} />
      <i style={{ gridArea: `${row} / ${column}` }} />
    </div>
  );
}
