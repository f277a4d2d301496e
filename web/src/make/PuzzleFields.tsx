import type { VNode } from "preact";
import { useContext } from "preact/hooks";

import { choices } from "#choices";
import type { Draft, Section } from "#types";

import { Check, Choice, Count, Objection, Range, RemoveButton, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { KindFields, isClassic } from "../controls/KindFields";
import { save } from "../store/state";
import { asSentence, freshSeed } from "../words";
import { FileField } from "./FileField";
import { type Difficulty, type FormProps, aside, binding, isTypedPuzzle } from "./form";

/** Where the puzzles come from: the seed and the sections. */
export function PuzzleFields({ book, change, keep }: FormProps): VNode {
  const sections = book.section ?? [];
  const setSections = (section: Draft<Section>[], said?: string): void =>
    change({ section, seed: book.seed ?? freshSeed() }, said);
  const reseed = (): void => change({ seed: freshSeed() }, book.seed && `The seed was ${book.seed}.`);
  // The levels that are set aside go with their sections.
  const rearrange = (order: (places: number[]) => number[], said?: string): void => {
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
      <h2>Puzzles</h2>
      {sections.map((section, n) => {
        const fields = (
          <SectionFields
            section={section}
            place={n}
            keep={keep}
            hasTitle={book.title !== undefined}
            change={(news, said) => setSections(sections.with(n, { ...section, ...news }), said)}
          />
        );
        return sections.length === 1 ? (
          <div key={n} class="fields">
            {fields}
          </div>
        ) : (
          <fieldset key={n} class="fields part">
            <legend>Section {n + 1}</legend>
            {fields}
            <div class="row wide">
              <button type="button" class="small" disabled={n === 0} onClick={() => moveUp(n)}>
                Move up
              </button>
              <RemoveButton
                onRemove={() => rearrange((places) => places.toSpliced(n, 1), `Section ${n + 1} is removed.`)}
              >
                Remove
              </RemoveButton>
            </div>
          </fieldset>
        );
      })}
      <p>
        <button type="button" class="small" onClick={() => setSections([...sections, { stars: 2, count: 2 }])}>
          Add a section of other puzzles
        </button>
      </p>
      <div class="fields seed">
        <Text label="Seed" {...binding(book, change, "book")("seed")} />
        <button type="button" onClick={reseed}>
          New puzzles
        </button>
        <p class="quiet wide">Any word or number. The same seed gives the same puzzles for ever.</p>
      </div>
    </section>
  );
}

interface SectionProps extends Pick<FormProps, "keep"> {
  section: Draft<Section>;
  place: number;
  hasTitle: boolean;
  change: (news: Draft<Section>, said?: string) => void;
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
  size: undefined,
  symmetry: undefined,
  clues: undefined,
  seed: undefined,
  start: undefined,
};

function SectionFields({ section, place, hasTitle, change, keep }: SectionProps): VNode {
  const bind = binding(section, change, `book.section[${place}]`);
  const files = section.files ?? [];
  const disabled = !isClassic(section);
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
    if (kind.level !== section.level || kind.stars !== section.stars) setAside();
    change(
      { ...kind, ...(isDropping && NO_CLASSIC_OPTIONS), ...(level && { level: undefined, ...level }) },
      isDropping ? "The options for the classic 9 × 9 are removed." : undefined,
    );
  };
  const ownFiles = (
    <FileField
      label="Puzzles of your own"
      names={files}
      multiple
      keep={keep}
      show={(name) => (isTypedPuzzle(name) ? `The puzzle ${name.slice(0, 18)}…` : name)}
      onChange={(names, said = files.length ? undefined : "The file has taken the place of the options.") =>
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
      {(hasTitle || section.title !== undefined) && (
        <Text label="Title of the section" placeholder="Named after its puzzles" isWide {...bind("title")} />
      )}
      {files.length ? (
        ownFiles
      ) : (
        <>
          <KindFields kind={section} onChange={changeKind} />
          <Choice
            label="Technique to practise"
            none="None"
            options={choices.lessons.map(({ key }) => key)}
            {...inPlaceOfLevel("technique")}
            name={(key) => choices.lessons.find((lesson) => lesson.key === key)?.name ?? key}
          />
          <Range label="Minutes to solve" {...inPlaceOfLevel("minutes")} />
          {section.as_in_version_1 && (
            <Check label="The technique and the minutes of an earlier release" {...bind("as_in_version_1")} />
          )}
          {disabled && <p class="quiet wide">Techniques and minutes are for the classic 9 × 9.</p>}
        </>
      )}
      <Count label="How many" placeholder={files.length ? "All" : "1"} {...bind("count")} />
      {objection?.field === `order.book.section[${place}]` && <p class="fault wide">{asSentence(objection.message)}</p>}
      <Fold title="More" about="for these puzzles" class="wide inner" isInUse={hasSlip}>
        {!files.length && (
          <>
            <Choice label="Symmetry" none="Usual" options={choices.symmetries} {...bind("symmetry")} />
            <Range label="Clues" {...bind("clues")} />
            <Range label="SE rating" {...inPlaceOfLevel("se")} />
            <Count label="Start at puzzle" placeholder="1" {...bind("start")} />
            <Text label="Their own seed" {...bind("seed")} />
            <Text label="Pattern of clues" placeholder="81 of x and ." disabled={disabled} {...bind("pattern")} />
            <Check label="Spread the clue counts evenly" {...bind("spread")} />
            {ownFiles}
          </>
        )}
        <Text label="Their own heading" {...bind("heading")} />
        <Choice label="These to a page" none="As the rest" options={choices.perPage} {...bind("per_page")} />
        <Text label="Their own symbols" {...bind("symbols")} />
        <Check label="Pencil marks in these" {...bind("pencil_marks")} />
      </Fold>
    </>
  );
}
