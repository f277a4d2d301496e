import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { Book, Draft, PreviewPage } from "#types";

import { type Address, type ScreenProps, places, replace } from "../address";
import { FileButton, Objection } from "../controls/fields";
import { Notice } from "../controls/Notice";
import { Refusal } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { startStoring } from "../offline";
import { freshSeed } from "../seed";
import { save } from "../store/state";
import { revertWith, undoable, undoableAlone } from "../store/undo";
import { type Saying, say } from "../words";
import { BookFields } from "./BookFields";
import { BookFile } from "./BookFile";
import { ClassFields } from "./ClassFields";
import { DailyFields } from "./DailyFields";
import { Downloads } from "./Downloads";
import { type FormProps, aside, missingFiles } from "./form";
import { fromQuery, localHabits, toQuery, withKnownKeys } from "./link";
import { LookFields, PageFields } from "./PageFields";
import { Preview } from "./Preview";
import { PuzzleFields } from "./PuzzleFields";
import { Report } from "./Report";
import { reverted } from "./revert";
import { useDownloads } from "./useDownloads";
import { ownFiles, useOrder } from "./useOrder";

const firstWorksheet = (): Draft<Book> => ({
  seed: freshSeed(),
  ...localHabits(),
  section: [{ stars: 1, count: 2 }],
});

const addressOf = (book: Draft<Book>): Address => ({
  screen: "make",
  subject: "",
  query: toQuery(book),
  isTyped: true,
});

revertWith(places.make, (...addresses) => {
  const [before, after, now] = addresses.map(({ query }) => fromQuery(query));
  return addressOf(reverted(before, after, now) as Draft<Book>);
});

function setBook(book: Draft<Book>, said?: Saying): void {
  if (said) undoableAlone("make", said, places.make.to(addressOf(book)));
  else save(places.make.to(addressOf(book)));
}

const openBook = (book: Draft<Book>, said: Saying): void => undoable("make", said, places.make.to(addressOf(book)));

function startAnew(): void {
  const slots = [places.make, ownFiles, ...Object.values(aside)];
  undoable("make", "app-worksheet-is-new", Object.fromEntries(slots.map(({ key }) => [key, undefined])));
}

export function Make({ address }: ScreenProps): VNode {
  const query = useMemo(() => address.query || toQuery(firstWorksheet()), [address]);
  useEffect(() => {
    if (!address.query) replace({ ...address, query });
  }, [address, query]);
  const [book, strangeKeys] = useMemo(() => withKnownKeys(fromQuery(query)), [query]);
  const { order, run, files, keep, problem } = useOrder(book);
  const [place, setPlace] = useState<Omit<PreviewPage, "order">>({ part: "main", page: 1 });
  const preview = useTask(
    useMemo(() => (watch: Watch) => run("preview", { order, ...place }, watch), [run, order, place]),
  );
  useEffect(() => {
    if (preview.status !== "busy") startStoring();
  }, [preview.status]);
  const downloads = useDownloads(order);
  // A change may come late, after a file has been read, and must not undo what was typed meanwhile.
  const latest = (): Draft<Book> => withKnownKeys(fromQuery(places.make.value.query || query))[0];
  const form: FormProps = { book, change: (news, said) => setBook({ ...latest(), ...news }, said), keep };
  const [missing] = missingFiles(book, files);
  return (
    <>
      <h1 class="unseen">{say("app-make-heading")}</h1>
      <section class="result" aria-label={say("app-the-pages")}>
        <Preview task={preview} downloads={downloads.task} onTurn={setPlace}>
          {missing && (
            <FileButton multiple onChoose={keep}>
              {say("app-choose-named", { name: missing })}
            </FileButton>
          )}
        </Preview>
        <Downloads add={downloads.add} order={order} run={run} parts={preview.latest?.preview.parts ?? []} />
      </section>
      <Objection.Provider value={preview.error instanceof Refusal ? preview.error : undefined}>
        <form aria-label={say("app-options")} onSubmit={(event) => event.preventDefault()}>
          {strangeKeys.length > 0 && <Notice>{say("app-strange-keys", { keys: strangeKeys.join(", ") })}</Notice>}
          <PuzzleFields {...form} />
          <PageFields {...form} />
          <LookFields {...form} />
          <ClassFields {...form} run={run} />
          <BookFields {...form} pictureFault={preview.value?.picture_fault} />
          <DailyFields {...form} />
          <Report order={order} run={run} add={downloads.add} />
          {problem && <Notice isBad>{say(problem)}</Notice>}
          <BookFile {...form} order={order} run={run} files={files} onOpen={openBook} onNew={startAnew} />
        </form>
      </Objection.Provider>
    </>
  );
}
