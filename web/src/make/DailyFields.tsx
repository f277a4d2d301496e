import type { VNode } from "preact";

import { choices } from "#choices";
import { today } from "#page/site.js";
import type { Block, Book, Daily, Draft } from "#types";

import { Check, Choice, Count, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { freshSeed, secretSeed } from "../seed";
import { say, sayOf } from "../words";
import { type FormProps, binding } from "./form";

const SERIES = choices.series as unknown as Draft<Book>;

export function DailyFields({ book, change }: FormProps): VNode {
  const { daily, block } = book;
  const start = (): void =>
    change({ ...SERIES, seed: secretSeed(), daily: { ...SERIES.daily, first_day: today() } }, "app-daily-started");
  // A worksheet would print the secret seed in its ids.
  const end = (): void =>
    change(
      { daily: undefined, block: undefined, seed: freshSeed(), section: [{ stars: 1, count: 2 }] },
      "app-daily-ended",
    );
  const day = binding<Draft<Daily>>(daily ?? {}, (news) => change({ daily: { ...daily, ...news } }), "book.daily");
  const piece = binding<Draft<Block>>(block ?? {}, (news) => change({ block: { ...block, ...news } }), "book.block");
  return (
    <Fold title={say("app-daily")} about={say("app-daily-about")} isInUse={Boolean(daily ?? block)}>
      <div class="wide">
        <Check label={say("app-make-daily")} value={daily !== undefined} onChange={daily ? end : start} />
      </div>
      {daily && (
        <>
          <p class="quiet wide">
            {say("app-daily-help")} {say("app-site-help")}
          </p>
          <Text label={say("app-first-day")} {...day("first_day")} />
          <Count label={say("app-first-number")} placeholder="1" {...day("first_number")} />
          <Text label={say("app-daily-from")} placeholder={today()} {...day("from")} />
          <Count label={say("app-daily-days")} placeholder="1" {...day("days")} />
          <Choice
            label={say("app-yesterday")}
            none={say("app-automatic")}
            options={choices.yesterdays}
            name={(place) => sayOf("app-yesterday", place)}
            {...day("yesterday")}
          />
        </>
      )}
      <div class="wide">
        <Check
          label={say("app-make-block")}
          value={block !== undefined}
          onChange={(isOn) => change({ block: isOn && SERIES.block })}
        />
      </div>
      {block && (
        <>
          <Text label={say("app-block-width")} placeholder={SERIES.block?.width} isWide {...piece("width")} />
          <Text label={say("app-thin-lines")} placeholder={SERIES.block?.thin_lines} {...piece("thin_lines")} />
          <Text label={say("app-thick-lines")} placeholder={SERIES.block?.thick_lines} {...piece("thick_lines")} />
        </>
      )}
    </Fold>
  );
}
