import type { VNode } from "preact";

import { choices } from "#choices";
import type { Draft, Section } from "#types";

import { capitalised } from "../words";
import { Choice, Several } from "./fields";

type Kind = Pick<Draft<Section>, "size" | "variant" | "level">;

export const isClassic = ({ size = 9, variant = [] }: Kind): boolean => size === 9 && !variant.length;

/** There are none if the library has no such kind. */
function levelsOf({ size = 9, variant = [] }: Kind): readonly string[] | undefined {
  const levels: Record<string, readonly string[]> = choices.levelsOfKinds;
  return levels[[`${size}x${size}`, ...choices.rules.filter((rule) => variant.includes(rule))].join("+")];
}

/** The nearest kind that there is. */
function mended(kind: Kind): Kind {
  const variant = kind.variant?.filter((rule) => levelsOf({ size: kind.size, variant: [rule] }));
  const levels = [...(levelsOf({ ...kind, variant }) ?? [])];
  return {
    size: kind.size,
    variant,
    level: [...levels, "any", undefined].includes(kind.level) ? kind.level : levels.at(-1),
  };
}

/** Size, level and rules. */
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
        label="Level"
        value={kind.level}
        options={[...(levelsOf(kind) ?? choices.levels), "any"]}
        onChange={(level) => change({ level })}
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
