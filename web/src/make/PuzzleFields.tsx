import type { VNode } from "preact";
import { useContext } from "preact/hooks";

import { choices } from "#choices";
import { today } from "#page/site.js";
import type { Draft, Section } from "#types";

import { Check, Choice, Count, Objection, Range, RemoveButton, Several, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { KindFields, isClassic } from "../controls/KindFields";
import { freshSeed, secretSeed } from "../seed";
import { save } from "../store/state";
import { nameOfTechnique } from "../techniques";
import { type Saying, asSentence, language, say, sayOf } from "../words";
import { FileField } from "./FileField";
import { type Difficulty, type FormProps, aside, binding, groupsOf, isTypedPuzzle } from "./form";
import { withNamedSymbols } from "./symbols";

/** Where the puzzles come from: the seed and the sections. */
export function PuzzleFields({ book, change, keep }: FormProps): VNode {
  const sections = book.section ?? [];
  const setSections = (section: Draft<Section>[], said?: Saying): void =>
    change({ section, seed: book.seed ?? freshSeed() }, said);
  const reseed = (): void =>
    change({ seed: book.daily ? secretSeed() : freshSeed() }, book.seed && { id: "app-seed-was", seed: book.seed });
  // The levels that are set aside go with their sections.
  const rearrange = (order: (places: number[]) => number[], said?: Saying): void => {
    const places = order([...sections.keys()]);
    save(aside.levels.to(places.map((place) => aside.levels.value[place])));
    setSections(
      places.flatMap((place) => sections[place] ?? []),
      said,
    );
  };
  const moveUp = (n: number): void => rearrange((places) => places.toSpliced(n - 1, 2, n, n - 1));
  return (
    <section class="card">
      <h2>{say("app-part-main")}</h2>
      {sections.map((section, n) => {
        const fields = (
          <SectionFields
            section={section}
            place={n}
            keep={keep}
            book={book}
            change={(news, said) => setSections(sections.with(n, { ...section, ...news }), said)}
          />
        );
        return sections.length === 1 ? (
          <div key={n} class="fields">
            {fields}
          </div>
        ) : (
          <fieldset key={n} class="fields part">
            <legend>{say("app-section", { number: n + 1 })}</legend>
            {fields}
            <div class="row wide">
              <button type="button" class="small" disabled={n === 0} onClick={() => moveUp(n)}>
                {say("app-move-up")}
              </button>
              <RemoveButton
                onRemove={() =>
                  rearrange((places) => places.toSpliced(n, 1), { id: "app-section-removed", number: n + 1 })
                }
              >
                {say("app-remove")}
              </RemoveButton>
            </div>
          </fieldset>
        );
      })}
      <p>
        <button
          type="button"
          class="small"
          onClick={() => setSections([...sections, { stars: 2, count: book.daily ? undefined : 2 }])}
        >
          {say("app-add-section")}
        </button>
      </p>
      <div class="fields seed">
        <Text label={say("app-seed")} {...binding(book, change, "book")("seed")} />
        <button type="button" onClick={reseed}>
          {say("app-new-puzzles")}
        </button>
        <p class="quiet wide">{say("app-seed-help")}</p>
      </div>
    </section>
  );
}

interface SectionProps extends Pick<FormProps, "book" | "keep"> {
  section: Draft<Section>;
  place: number;
  change: (news: Draft<Section>, said?: Saying) => void;
}

/** These say how hard a puzzle is, and most levels would rule them out. */
const HARDNESS = ["technique", "minutes", "se"] as const;
const NO_CLASSIC_OPTIONS = {
  technique: undefined,
  minutes: undefined,
  se: undefined,
  pattern: undefined,
  spread: undefined,
  pace: undefined,
  as_in_version_1: undefined,
};
const FOLDED = ["clues", "se", "start", "pattern", "symbols"] as const;
const NO_RECIPE = {
  ...NO_CLASSIC_OPTIONS,
  stars: undefined,
  level: undefined,
  grades: undefined,
  size: undefined,
  symmetry: undefined,
  clues: undefined,
  seed: undefined,
  start: undefined,
};

/** The year 2024 began on a Monday. */
const nameOfWeekday = (day: (typeof choices.weekdays)[number]): string =>
  new Date(2024, 0, 1 + choices.weekdays.indexOf(day)).toLocaleDateString(language, { weekday: "short" });

function SectionFields({ section, place, book, change, keep }: SectionProps): VNode {
  const bind = binding(section, change, `book.section[${place}]`);
  const files = section.files ?? [];
  const [disabled, groups] = [!isClassic(section), groupsOf(book)];
  const objection = useContext(Objection);
  const hasSlip = FOLDED.some((key) => objection?.field === bind(key).path);
  const setAside = (level?: Difficulty): void =>
    save(aside.levels.to(Object.assign([...aside.levels.value], { [place]: level })));
  const inPlaceOfLevel = (key: (typeof HARDNESS)[number]) => ({
    ...bind(key),
    disabled,
    onChange: (value: string | undefined) => {
      const isAlone = HARDNESS.every((other) => other === key || section[other] === undefined);
      if (isAlone && section[key] === undefined && value !== undefined) {
        setAside({ stars: section.stars, level: section.level });
        change({ [key]: value, stars: undefined, level: "any" });
      } else {
        const isOver = isAlone && value === undefined && section.level === "any";
        const before = isOver && aside.levels.value[place];
        change({ [key]: value, ...(before && { level: undefined, ...before }) });
      }
    },
  });
  const changeKind = (kind: Draft<Section>): void => {
    const isDropping = !isClassic(kind) && Object.keys(NO_CLASSIC_OPTIONS).some((key) => key in section);
    const level = isDropping && kind.level === "any" && aside.levels.value[place];
    const isRegraded = kind.level !== section.level || kind.stars !== section.stars;
    if (isRegraded) setAside();
    change(
      {
        ...kind,
        ...(isRegraded && { grades: undefined }),
        ...(isDropping && NO_CLASSIC_OPTIONS),
        ...(level && { level: undefined, ...level }),
      },
      isDropping ? "app-classic-options-removed" : undefined,
    );
  };
  const ownFiles = (
    <FileField
      label={say("app-own-puzzles")}
      names={files}
      multiple
      keep={keep}
      show={(name) => (isTypedPuzzle(name) ? say("app-typed-puzzle", { start: name.slice(0, 18) }) : name)}
      onChange={(names, said = files.length ? undefined : "app-options-replaced-by-file") =>
        change(
          {
            ...NO_RECIPE,
            files: names,
            variant: undefined,
            count: undefined,
            stars: names.length ? undefined : 2,
          },
          said,
        )
      }
    />
  );
  return (
    <>
      {(book.title !== undefined || section.title !== undefined) && (
        <Text label={say("app-section-title")} placeholder={say("app-section-title-usual")} isWide {...bind("title")} />
      )}
      {(book.daily ?? section.weekdays) && (
        <Several label={say("app-weekdays")} options={choices.weekdays} name={nameOfWeekday} {...bind("weekdays")} />
      )}
      {groups.length > 0 && (
        <Choice label={say("app-for-group")} none={say("app-all-pupils")} options={groups} isWide {...bind("group")} />
      )}
      {files.length ? (
        ownFiles
      ) : (
        <>
          <KindFields kind={section} onChange={changeKind} />
          <Choice
            label={say("app-technique")}
            none={say("app-no-technique")}
            options={choices.lessons.map(({ key }) => key)}
            {...inPlaceOfLevel("technique")}
            name={nameOfTechnique}
          />
          <Range label={say("app-minutes-to-solve")} {...inPlaceOfLevel("minutes")} />
          {section.as_in_version_1 && <Check label={say("app-earlier-technique")} {...bind("as_in_version_1")} />}
          {disabled && <p class="quiet wide">{say("app-classic-only")}</p>}
        </>
      )}
      {(!book.daily || section.count !== undefined) && (
        <Count label={say("app-how-many")} placeholder={files.length ? say("app-all") : "1"} {...bind("count")} />
      )}
      {objection?.field === `order.book.section[${place}]` && <p class="fault wide">{asSentence(objection.message)}</p>}
      <Fold
        title={say("app-more")}
        about={say("app-more-about")}
        class="wide inner"
        isInUse={hasSlip || Boolean(section.grades ?? section.since)}
      >
        {!files.length && (
          <>
            <Choice
              label={say("app-symmetry")}
              none={say("app-usual")}
              options={choices.symmetries}
              name={(symmetry) => sayOf("app-symmetry", symmetry)}
              {...bind("symmetry")}
            />
            <Range label={say("app-clues")} {...bind("clues")} />
            <Range label={say("app-measure-se")} {...inPlaceOfLevel("se")} />
            <Text
              label={say("app-grades")}
              placeholder="1:20, 2:10"
              {...bind("grades")}
              onChange={(grades) => change({ grades, level: undefined, stars: grades ? undefined : 2 })}
            />
            <Count label={say("app-start-at")} placeholder="1" {...bind("start")} />
            <Text label={say("app-section-seed")} {...bind("seed")} />
            <Text
              label={say("app-pattern")}
              placeholder={say("app-pattern-example")}
              disabled={disabled}
              {...bind("pattern")}
            />
            <Check label={say("app-spread")} {...bind("spread")} />
            {ownFiles}
          </>
        )}
        {book.daily && <Text label={say("app-since")} placeholder={today()} {...bind("since")} />}
        <Text label={say("app-section-heading")} {...bind("heading")} />
        <Choice
          label={say("app-section-per-page")}
          none={say("app-as-the-rest")}
          options={choices.perPage}
          {...bind("per_page")}
        />
        <Text label={say("app-section-symbols")} {...withNamedSymbols(bind("symbols"))} />
        <Check label={say("app-section-pencil-marks")} {...bind("pencil_marks")} />
      </Fold>
    </>
  );
}
