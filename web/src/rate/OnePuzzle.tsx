import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { choices } from "#choices";
import { BoardDrawing } from "#page/board.js";
import type { Outlined } from "#types";

import { Board } from "../board/Board";
import { DigitPad, thenToTheBoard } from "../board/DigitPad";
import { asMarks } from "../board/marks";
import { Choice } from "../controls/fields";
import { Onward } from "../controls/Onward";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { gradeOf, nameOfLevel } from "../grades";
import { decimal, say, sayOf } from "../words";
import { Facts, Flaw } from "./Facts";
import { useTyping } from "./useTyping";

const engine = new Engine();

const BLANKS: readonly { kind: string; puzzle: string }[] = choices.blanks;
const blankOf = (kind: string | undefined): string => BLANKS.find((blank) => blank.kind === kind)?.puzzle ?? "";

/** From a name like 9x9+windoku. */
function nameOfKind(kind: string): string {
  const [size = "", ...rules] = kind.split("+");
  return [size.replace("x", " × "), ...rules.map((rule) => sayOf("rule", rule))].join(", ");
}

const PENCIL_MARKS = /^[\d.]{729}$/;

function withSymbol({ line, board }: Outlined, [place, symbol]: [number, string]): Outlined {
  if (place >= board.givens.length) return { line, board };
  const givens = board.givens.slice(0, place) + symbol + board.givens.slice(place + 1);
  // A line has the rules round the cells.
  const next = PENCIL_MARKS.test(line)
    ? line.slice(0, 9 * place) + asMarks(symbol) + line.slice(9 * place + 9)
    : line.replace(board.givens, givens);
  return { line: next, board: { ...board, givens } };
}

interface Props {
  /** Its line or its id. */
  puzzle: string;
  name: string | null;
  onEdit: (puzzle: string) => void;
  /** Takes an empty grid in its place. */
  onClear?: (blank: string) => void;
}

/** A grid to type into, and what there is to say about it. */
export function OnePuzzle({ puzzle: given, name, onEdit, onClear }: Props): VNode {
  const text = given || blankOf("9x9");
  // A typed digit shows at once, without waiting for the library.
  const [typed, setTyped] = useState<Outlined>();
  const isTyped = typed?.line === text;
  const outline = useTask(
    useMemo(
      () => (isTyped ? undefined : (watch: Watch) => engine.run("outline", { puzzle: { text } }, watch)),
      [isTyped, text],
    ),
  );
  const { line: puzzle = "", board } = (isTyped ? typed : outline.value) ?? {};
  const shown = board ?? (outline.status === "busy" ? (outline.latest ?? typed)?.board : undefined);
  const drawing = useMemo(() => shown && new BoardDrawing(shown), [shown]);
  const isBlank = BLANKS.some((blank) => blank.puzzle === text);
  const quick = useTask(
    useMemo(
      () =>
        isBlank || !puzzle
          ? undefined
          : (watch: Watch) =>
              engine.run("examine", { puzzle, measures: ["stars", "level", "minutes", "score"] }, watch),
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

  // What is typed while a grid loads waits for it.
  const waiting = useRef<[number, string][]>([]);
  const putAll = (): void => {
    if (outline.status === "failed") waiting.current = [];
    if (!board || !waiting.current.length) return;
    const next = waiting.current.splice(0).reduce(withSymbol, { line: puzzle, board });
    setTyped(next);
    onEdit(next.line);
  };
  useLayoutEffect(putAll);
  const { cursor, select, write, onKey } = useTyping(drawing, (place, symbol) => {
    waiting.current.push([place, symbol]);
    putAll();
  });
  const [kind, setKind] = useState<string | undefined>("9x9");
  const frame = useRef<HTMLDivElement>(null);
  const startEmpty = (): void => {
    frame.current?.querySelector<HTMLElement>("[role=gridcell]")?.focus();
    select([1, 1]);
    onClear?.(blankOf(kind));
  };
  const showPad = ({ currentTarget: board }: { currentTarget: HTMLElement }): void =>
    board.nextElementSibling?.scrollIntoView({ block: "nearest" });
  const grade = measures?.level && (measures.stars ? gradeOf(measures.stars) : nameOfLevel(measures.level));
  const fills = flaw && { [flaw.verdict === "multiple" ? "doubt" : "wrong"]: flaw.cells };
  return (
    <div class="one">
      <section aria-label={say("app-the-grid")}>
        <TaskStatus task={outline} doing={say("app-busy-loading")} />
        <div class="row gist">
          {flaw && <strong class="fault">{sayOf("app-verdict", flaw.verdict)}</strong>}
          {grade && (
            <strong class="good">
              {rating ? say("app-grade-with-se", { grade, rating: decimal(rating.se) }) : grade}
            </strong>
          )}
          {measures && <Onward puzzle={puzzle} name={name} to={["play", "explain", "make"]} class="button small" />}
        </div>
        {drawing && (
          <>
            <div ref={frame} onKeyDown={onKey} onClick={showPad}>
              <Board
                drawing={drawing}
                scene={{ grid: drawing.board.givens, fills }}
                cursor={cursor}
                onSelect={select}
              />
            </div>
            <DigitPad size={drawing.size} grid={drawing.board.givens} onPress={write} />
            <div class="row spread">
              <button type="button" onClick={thenToTheBoard(() => write(0))}>
                {say("app-blank-cell")}
              </button>
              {onClear && (
                <div class="row">
                  <Choice
                    label={say("app-empty-grid")}
                    value={kind}
                    options={BLANKS.map((blank) => blank.kind)}
                    name={nameOfKind}
                    onChange={setKind}
                  />
                  <button type="button" onClick={startEmpty}>
                    {say("app-start")}
                  </button>
                </div>
              )}
            </div>
          </>
        )}
      </section>
      <section class="card verdict" aria-label={say("app-the-verdict")} hidden={outline.status === "failed"}>
        <div aria-live="polite">
          {name && <p class="quiet">{name}</p>}
          {isBlank && (
            <>
              <h2>{say("app-type-it")}</h2>
              <p>{say("app-type-it-help")}</p>
            </>
          )}
          {flaw && <Flaw {...flaw} />}
          {measures && <Facts measures={measures} rating={rating} />}
        </div>
        <TaskStatus task={quick} doing={say("app-busy-solving")} />
        <TaskStatus task={slow} doing={say("app-busy-finding-se")} />
      </section>
    </div>
  );
}
