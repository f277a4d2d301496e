// What the measures of one puzzle mean.
import type { VNode } from "preact";

import { choices } from "#choices";
import type { Measures } from "#types";

import { isHours, wordOf } from "../grades";
import { asSentence, capitalised, counted } from "../words";

export const VERDICTS = {
  unique: "One solution",
  multiple: "Several solutions",
  unsolvable: "No solution",
  invalid: "Breaks the rules",
};

const SCORES = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const decimal = (value: number | null | undefined): string => (value == null ? "" : SCORES.format(value));

export const timeOf = (minutes: number | null | undefined): string => (isHours(minutes) ? "Hours" : decimal(minutes));

export function Flaw({
  verdict,
  reason,
  cells,
}: {
  verdict: keyof typeof VERDICTS;
  reason: string;
  cells: unknown[];
}): VNode {
  return (
    <>
      <h2 class="fault">{VERDICTS[verdict]}</h2>
      <p>{asSentence(reason)}</p>
      <p class="quiet">
        A proper puzzle has exactly one solution.{" "}
        {cells.length > 0 &&
          (verdict === "multiple"
            ? "The marked cells are still open, and need not be where the slip is."
            : "Those cells are marked on the board.")}
      </p>
    </>
  );
}

function Fact({ name, value, children }: { name: string; value: string; children: string }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value}</strong>
      </dd>
      <dd class="quiet">{children}</dd>
    </div>
  );
}

/** The rating comes later than the rest. */
export function Facts({
  measures: { clues, stars, level, minutes, casual_minutes, score },
  rating,
}: {
  measures: Measures;
  rating: Measures | undefined;
}): VNode {
  const hardest = rating?.hardest
    ? ` Here that is ${rating.hardest}. ${choices.techniqueMeanings[rating.hardest]}`
    : "";
  return (
    <>
      <h2 class="good">{VERDICTS.unique}</h2>
      <p class="quiet">
        It is a proper puzzle: with its {counted(clues, "clue")}, there is exactly one way to fill the grid.
      </p>
      <dl class="facts">
        <Fact name="Stars" value={stars ? "★".repeat(stars) : "Over 5"}>
          {stars
            ? `${wordOf(stars)}. ${choices.grades[stars - 1]?.meaning ?? ""}`
            : "It takes forcing chains or trials, which come close to guessing."}
        </Fact>
        {level && (
          <Fact name="Level" value={capitalised(level)}>
            {choices.levelMeanings[level]}
          </Fact>
        )}
        {minutes !== null && (
          <>
            <Fact name={isHours(minutes) ? "Time" : "Minutes"} value={timeOf(minutes)}>
              {isHours(minutes)
                ? "It is far beyond the puzzles on which players have been timed."
                : `About how long a practised player needs. A casual one needs about ${Math.round(casual_minutes ?? 0)}.`}
            </Fact>
            <Fact
              name="SE rating"
              value={decimal(rating?.se) || "…"}
            >{`Sudoku Explainer's scale runs from 1 to about 12, and goes by the hardest step.${hardest}`}</Fact>
          </>
        )}
        {score !== null && (
          <Fact name="Score" value={decimal(score)}>
            The work for a solver that only fills in last digits and last places, and otherwise guesses. It says more
            about computers than about people.
          </Fact>
        )}
      </dl>
      {minutes === null && <p class="quiet">Minutes and SE ratings are for the classic 9 × 9.</p>}
    </>
  );
}
