import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { choices } from "#choices";
import { BoardDrawing, SYMBOLS } from "#page/board.js";
import type { Board as Outline, Cell } from "#types";

import { Board } from "../board/Board";
import { DigitPad } from "../board/DigitPad";
import { pressOnBoard } from "../board/keys";
import { Choice } from "../controls/fields";
import { Onward } from "../controls/Onward";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { capitalised } from "../words";
import { Facts, Flaw, VERDICTS, decimal } from "./Facts";

const engine = new Engine();

const BLANKS: readonly { kind: string; puzzle: string }[] = choices.blanks;
const blankOf = (kind: string | undefined): string => BLANKS.find((blank) => blank.kind === kind)?.puzzle ?? "";

const PENCIL_MARKS = /^[\d.]{729}$/;

/** A cell has nine places. A digit takes its own, and a blank may be anything. */
function withMark(marks: string, cell: number, symbol: string): string {
  const own = "123456789".replace(/\d/g, (digit) => (symbol === "." || symbol === digit ? digit : "."));
  return marks.slice(0, 9 * cell) + own + marks.slice(9 * cell + 9);
}

interface Props {
  puzzle: string;
  name: string | null;
  onEdit: (puzzle: string) => void;
}

/** A grid to type into, and what there is to say about it. */
export function OnePuzzle({ puzzle: given, name, onEdit }: Props): VNode {
  const puzzle = given || blankOf("9x9");
  // A typed digit shows at once, without waiting for the library.
  const [typed, setTyped] = useState<{ puzzle: string; board: Outline }>();
  const isTyped = typed?.puzzle === puzzle;
  const outline = useTask(
    useMemo(
      () =>
        isTyped
          ? undefined
          : async (watch: Watch) => ({ puzzle, board: await engine.run("outline", { puzzle }, watch) }),
      [isTyped, puzzle],
    ),
  );
  const board = (isTyped ? typed : outline.value)?.board;
  const shown = board ?? (outline.status === "busy" ? (outline.latest ?? typed)?.board : undefined);
  const drawing = useMemo(() => shown && new BoardDrawing(shown), [shown]);
  const isBlank = BLANKS.some((blank) => blank.puzzle === puzzle);
  const quick = useTask(
    useMemo(
      () =>
        isBlank
          ? undefined
          : (watch: Watch) => engine.run("examine", { puzzle, measures: ["level", "minutes", "score"] }, watch),
      [isBlank, puzzle],
    ),
  );
  const measures = quick.value && "proper" in quick.value ? quick.value.proper : undefined;
  const flaw = quick.value && "flawed" in quick.value ? quick.value.flawed : undefined;
  const hasRating = measures?.minutes != null;
  const slow = useTask(
    useMemo(
      () => (hasRating ? (watch: Watch) => engine.run("examine", { puzzle, measures: ["se"] }, watch) : undefined),
      [hasRating, puzzle],
    ),
  );
  const rating = slow.value && "proper" in slow.value ? slow.value.proper : undefined;

  const [chosen, select] = useState<Cell>([1, 1]);
  const size = drawing?.size ?? 9;
  const cursor: Cell = Math.max(...chosen) > size ? [1, 1] : chosen;
  const put = (symbol: string): void => {
    if (!board) return;
    const place = (cursor[0] - 1) * size + cursor[1] - 1;
    const givens = board.givens.slice(0, place) + symbol + board.givens.slice(place + 1);
    // A line has the rules round the cells, and a link may have 0 for a blank.
    const next = PENCIL_MARKS.test(puzzle)
      ? withMark(puzzle, place, symbol)
      : puzzle.replace(new RegExp(board.givens.replaceAll(".", "[.0]"), "i"), givens);
    setTyped({ puzzle: next, board: { ...board, givens } });
    onEdit(next);
    if (place + 1 < size * size) select([Math.floor((place + 1) / size) + 1, ((place + 1) % size) + 1]);
  };
  const write = (digit: number): void => put(SYMBOLS.charAt(digit - 1));
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === " ") put(".");
    if (event.key === " ") event.preventDefault();
    pressOnBoard(event, { size, cursor, select, write, erase: () => put(".") });
    // Typing moves on, but rubbing out does not.
    if (["Backspace", "Delete"].includes(event.key)) select(cursor);
  };
  const showPad = ({ currentTarget: board }: { currentTarget: HTMLElement }): void =>
    board.nextElementSibling?.scrollIntoView({ block: "nearest" });
  const fills = flaw && { [flaw.verdict === "multiple" ? "doubt" : "wrong"]: flaw.cells };
  return (
    <div class="one">
      <section aria-label="The grid">
        <TaskStatus task={outline} doing="Loading" />
        <div class="row gist">
          {flaw && <strong class="fault">{VERDICTS[flaw.verdict]}</strong>}
          {measures?.level && (
            <strong class="good">
              {capitalised(measures.level)}
              {rating && `, SE ${decimal(rating.se)}`}
            </strong>
          )}
          {measures && <Onward puzzle={puzzle} name={name} to={["play", "explain", "make"]} class="button small" />}
        </div>
        {drawing && (
          <>
            <div onKeyDown={onKey} onClick={showPad}>
              <Board
                drawing={drawing}
                scene={{ grid: drawing.board.givens, fills }}
                cursor={cursor}
                onSelect={select}
              />
            </div>
            <DigitPad grid={drawing.board.givens} onPress={write} />
            <div class="row spread">
              <button type="button" onClick={() => put(".")}>
                Blank cell
              </button>
              <Choice
                label="Start an empty grid"
                none="Choose"
                value={undefined}
                options={BLANKS.map(({ kind }) => kind)}
                name={(kind) => kind.replace("x", " × ").replaceAll("+", ", ")}
                onChange={(kind) => onEdit(blankOf(kind))}
              />
            </div>
          </>
        )}
      </section>
      <section class="card verdict" aria-label="The verdict" hidden={outline.status === "failed"}>
        <div aria-live="polite">
          {name && <p class="quiet">{name}</p>}
          {isBlank && (
            <>
              <h2>Or type it in</h2>
              <p>Each digit moves on to the next cell. Space or 0 leaves a cell blank.</p>
            </>
          )}
          {flaw && <Flaw {...flaw} />}
          {measures && <Facts measures={measures} rating={rating} />}
        </div>
        <TaskStatus task={quick} doing="Solving" />
        <TaskStatus task={slow} doing="Finding the SE rating" />
      </section>
    </div>
  );
}
