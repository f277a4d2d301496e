import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Book, Draft, PreviewPage } from "#types";

import { type ScreenProps, linkTo } from "../address";
import { FileButton, Objection } from "../controls/fields";
import { Notice } from "../controls/Notice";
import { Refusal } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { startStoring } from "../offline";
import { asSentence, freshSeed } from "../words";
import { BookFields } from "./BookFields";
import { BookFile } from "./BookFile";
import { ClassFields } from "./ClassFields";
import { Downloads } from "./Downloads";
import { type FormProps, isTypedPuzzle, missingFiles } from "./form";
import { fromQuery, localHabits, toQuery } from "./link";
import { LookFields, PageFields } from "./PageFields";
import { Preview } from "./Preview";
import { PuzzleFields } from "./PuzzleFields";
import { useOrder } from "./useOrder";

const firstWorksheet = (): Draft<Book> => ({
  seed: freshSeed(),
  ...localHabits(),
  section: [{ level: "easy", count: 2 }],
});

export function Make({ address, replace }: ScreenProps): VNode {
  const query = useMemo(() => address.query || toQuery(firstWorksheet()), [address]);
  useEffect(() => {
    if (!address.query) replace({ ...address, query });
  }, [address, query, replace]);
  const book = useMemo(() => fromQuery(query), [query]);
  const setBook = (next: Draft<Book>): void => replace({ ...address, query: toQuery(next) });
  const { order, run, files, keep, problem } = useOrder(book);
  const [place, setPlace] = useState<Omit<PreviewPage, "order">>({ part: "main", page: 1 });
  const preview = useTask(
    useMemo(() => (watch: Watch) => run("preview", { order, ...place }, watch), [run, order, place]),
  );
  useEffect(() => {
    if (preview.status !== "busy") startStoring();
  }, [preview.status]);
  const form: FormProps = { book, change: (news) => setBook({ ...book, ...news }), keep };
  // Another screen's Print link takes the form, so the way back is kept.
  const lastBook = useRef("");
  const isOnePuzzle = book.section?.length === 1 && book.section[0]?.files?.some(isTypedPuzzle);
  if (!isOnePuzzle) lastBook.current = query;
  const [missing] = missingFiles(book, files);
  return (
    <>
      <h1 class="unseen">Make and print Sudoku puzzles</h1>
      <section class="result" aria-label="The pages">
        <Preview task={preview} onTurn={setPlace}>
          {missing && (
            <FileButton multiple onChoose={keep}>
              Choose {missing}
            </FileButton>
          )}
        </Preview>
        <Downloads order={order} run={run} parts={preview.latest?.preview.parts ?? []} />
      </section>
      <Objection.Provider value={preview.error instanceof Refusal ? preview.error : undefined}>
        <form aria-label="Options" onSubmit={(event) => event.preventDefault()}>
          {isOnePuzzle && lastBook.current && (
            <a href={linkTo({ screen: "make", query: lastBook.current })}>‹ Back to the pages that you were making</a>
          )}
          <PuzzleFields {...form} />
          <PageFields {...form} />
          <LookFields {...form} />
          <ClassFields {...form} run={run} />
          <BookFields {...form} />
          {problem && <Notice isBad>{asSentence(problem)}</Notice>}
          <BookFile {...form} order={order} run={run} files={files} onOpen={setBook} />
        </form>
      </Objection.Provider>
    </>
  );
}
