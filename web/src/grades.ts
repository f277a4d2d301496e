// Stars and solving times in words.
import { choices } from "#choices";

import { capitalised } from "./words";

/** Like "★★★ Moderate". */
export const gradeOf = (stars: number): string =>
  `${"★".repeat(stars)} ${capitalised(choices.grades[stars - 1]?.word ?? "")}`;

/** Far beyond the times that were measured, a figure would claim too much. */
export const isHours = (minutes: number | null | undefined): boolean => (minutes ?? 0) >= choices.hoursFrom;
