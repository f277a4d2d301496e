import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Book, Draft, Pupil } from "#types";

import { Check, Choice, Count, FileButton, Text } from "../controls/fields";
import { Fold } from "../controls/Fold";
import { Notice } from "../controls/Notice";
import { TaskStatus } from "../controls/TaskStatus";
import { useAction } from "../engine/useTask";
import { sizeFault } from "../files";
import { Problem, type Saying, say } from "../words";
import { type FormProps, groupedPupils, groupsOf } from "./form";
import type { Ordering } from "./useOrder";

const namesIn = (text: string): string[] =>
  text
    .split("\n")
    .map((name) => name.trim())
    .filter(Boolean);

const nameOf = (pupil: string | Draft<Pupil>): string => (typeof pupil === "string" ? pupil : (pupil.name ?? ""));

/** The first group's sections serve all. */
function ungrouped(book: Draft<Book>): Draft<Book> {
  const [first] = groupsOf(book);
  const kept = book.section?.filter(({ group = first }) => group === first);
  return first === undefined ? {} : { section: kept?.map((section) => ({ ...section, group: undefined })) };
}

export function ClassFields({ book, change, run }: FormProps & Pick<Ordering, "run">): VNode {
  const [{ pupils }, grouped, groups] = [book, groupedPupils(book), groupsOf(book)];
  // The groups of the last list, while they are not in use.
  const [offered, setOffered] = useState<Draft<Pupil>[]>([]);
  const known = [...grouped, ...offered];
  const withGroups = (names: string[]): Draft<Pupil>[] =>
    names.map((name, n) => {
      // Two pupils may have one name, and a name that is being typed over keeps its place.
      const twins = names.slice(0, n).filter((other) => other === name).length;
      const same = known.filter((pupil) => pupil.name === name)[twins];
      return { name, group: (same ?? (names.length === grouped.length ? grouped[n] : undefined))?.group };
    });
  const classOf = (names: string[]): Draft<Book>["pupils"] => (grouped.length ? withGroups(names) : names);
  // The text has the blank lines and spaces that the names lack.
  const [typed, setTyped] = useState("");
  const reading = useAction<unknown>();
  const names = Array.isArray(pupils) ? pupils.map(nameOf) : [];
  const lastNames = useRef(names);
  if (pupils !== 0) lastNames.current = names;
  const isUnread = typed.includes("\t") && reading.status !== "done";
  const open = ([file]: File[], said?: Saying, above: string[] = []): void =>
    reading.start(
      file &&
        (async (watch) => {
          const [fault, files] = [sizeFault(file), new Map([[file.name, file]])];
          if (fault) throw new Problem(fault);
          const read = await run("readNames", { file: file.name }, { ...watch, files });
          const listed = Array.isArray(read) ? read : [];
          setOffered(groupedPupils({ pupils: read }));
          change({ pupils: [...above, ...listed.map(nameOf)], ...ungrouped(book) }, said);
        }),
    );
  const type = (text = ""): void => {
    setTyped(text);
    // Columns from a spreadsheet may hold more than names.
    const isTable = text.includes("\t");
    // The names that stood above it would pass for its title.
    const lines = text.split("\n");
    const start = lines.findIndex((line) => line.includes("\t") || !lastNames.current.includes(line.trim()));
    open(
      isTable ? [new File([lines.slice(start).join("\n")], say("app-pasted-names"))] : [],
      undefined,
      namesIn(lines.slice(0, start).join("\n")),
    );
    // Until a table is read the class has nobody, so no sheet is printed for the names before it.
    change(
      { pupils: isTable ? 0 : namesIn(text).length ? classOf(namesIn(text)) : undefined },
      isTable && names.length ? "app-names-changed" : undefined,
    );
  };
  const divide = (): void =>
    reading.start(async (watch) => {
      const all = withGroups(names);
      change({ pupils: all, section: await run("divide", { book: { pupils: all, section: book.section } }, watch) });
    });
  const unite = (): void => {
    setOffered(grouped);
    change({ pupils: names, ...ungrouped(book) }, "app-groups-ended");
  };
  return (
    <Fold title={say("app-class-set")} about={say("app-class-set-about")} isInUse={pupils !== undefined}>
      <Count
        label={say("app-pupils")}
        value={Array.isArray(pupils) ? pupils.length : pupils}
        disabled={names.length > 0}
        onChange={(count) => change({ pupils: count })}
      />
      <Text
        label={say("app-names")}
        rows={4}
        isWide
        onChange={type}
        help={say("app-names-help")}
        value={isUnread || namesIn(typed).join("\n") === names.join("\n") ? typed : names.join("\n")}
      />
      <div class="wide">
        {names.length === 1 && names[0]?.includes(",") && <Notice>{say("app-one-pupil")}</Notice>}
        <FileButton
          accept=".txt,.csv,.tsv"
          onChoose={(files) => open(files, names.length ? "app-names-replaced" : undefined)}
        >
          {say("app-open-names")}
        </FileButton>
        <TaskStatus task={reading} doing={say("app-busy-reading")} />
      </div>
      {known.length > 0 && names.length > 0 && (
        <div class="wide">
          <Check label={say("app-by-group")} value={grouped.length > 0} onChange={grouped.length ? unite : divide} />
          {grouped.length > 0 && <p class="quiet">{say("app-by-group-help")}</p>}
        </div>
      )}
      {grouped.map((pupil, n) => (
        <Choice
          key={n}
          label={nameOf(pupil)}
          options={groups}
          value={groups.find((group) => group.toLowerCase() === pupil.group?.toLowerCase())}
          none="–"
          onChange={(group) => change({ pupils: grouped.with(n, { ...pupil, group }) })}
        />
      ))}
    </Fold>
  );
}
