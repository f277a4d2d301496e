import type { VNode } from "preact";

import { choices } from "#choices";
import type { Draft, Section } from "#types";

import { gradeOf } from "../grades";
import { capitalised } from "../words";
import { Choice, Several } from "./fields";

type Kind = Pick<Draft<Section>, "size" | "variant" | "stars" | "level">;

export const isClassic = ({ size = 9, variant = [] }: Kind): boolean => size === 9 && !variant.length;

const nameOf = ({ size = 9, variant = [] }: Kind): string =>
  [`${size}x${size}`, ...choices.rules.filter((rule) => variant.includes(rule))].join("+");

/** There are none if the library has no such kind. */
function levelsOf(kind: Kind): readonly string[] | undefined {
  const levels: Record<string, readonly string[]> = choices.levelsOfKinds;
  return levels[nameOf(kind)];
}

function starsOf(kind: Kind): number[] {
  const most: Record<string, number> = choices.mostStarsOfKinds;
  return Array.from({ length: most[nameOf(kind)] ?? choices.grades.length }, (_, n) => n + 1);
}

/** The nearest kind that there is. */
function mended({ size, stars, level, ...kind }: Kind): Kind {
  const variant = kind.variant?.filter((rule) => levelsOf({ size, variant: [rule] }));
  const levels = [...(levelsOf({ size, variant }) ?? [])];
  if (stars === undefined)
    return { size, variant, stars, level: [...levels, "any", undefined].includes(level) ? level : levels.at(-1) };
  const nearest = starsOf({ size, variant }).findLast((count) => count <= stars);
  return { size, variant, stars: nearest, level: nearest ? undefined : levels.slice(0, stars).at(-1) };
}

const nameOfDifficulty = (option: number | string): string =>
  typeof option === "number" ? gradeOf(option) : option === "any" ? "Any level" : `Level ${option}`;

/** Size, difficulty and rules. */
export function KindFields({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): VNode {
  const change = (news: Kind): void => onChange(mended({ ...kind, ...news }));
  return (
    <>
      <Choice
        label="Size"
        value={kind.size ?? 9}
        options={choices.sizes}
        name={(size) => `${size} × ${size}`}
        onChange={(size) => change({ size: size === 9 ? undefined : size })}
      />
      <Choice
        label="Difficulty"
        value={kind.stars ?? kind.level}
        options={[...starsOf(kind), ...(levelsOf(kind) ?? choices.levels), "any"]}
        name={nameOfDifficulty}
        onChange={(chosen) =>
          change(typeof chosen === "number" ? { stars: chosen, level: undefined } : { stars: undefined, level: chosen })
        }
      />
      <Several
        label="Extra rules"
        value={kind.variant}
        options={choices.rules}
        name={capitalised}
        onChange={(variant) => change({ variant })}
        allows={(rule) => Boolean(levelsOf({ ...kind, variant: [...(kind.variant ?? []), rule] })?.length)}
      />
    </>
  );
}
