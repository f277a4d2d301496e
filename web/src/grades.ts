// Stars and solving times in words.
import { choices } from "#choices";

import { capitalised } from "./words";

export const wordOf = (stars: number): string => capitalised(choices.grades[stars - 1]?.word ?? "");

/** Like "3 ★ Moderate". */
export const gradeOf = (stars: number): string => `${stars} ★ ${wordOf(stars)}`;

/** Far beyond the times that were measured, a figure would claim too much. */
export const isHours = (minutes: number | null | undefined): boolean => (minutes ?? 0) >= choices.hoursFrom;
