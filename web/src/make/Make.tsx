import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { choices } from "#choices";
import type { Book, Draft, PreviewPage } from "#types";

import type { ScreenProps } from "../address";
import { Objection } from "../controls/fields";
import { Notice } from "../controls/Notice";
import { Refusal } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import { startStoring } from "../offline";
import { asSentence, freshSeed } from "../words";
import { BookFields } from "./BookFields";
import { BookFile } from "./BookFile";
import { ClassFields } from "./ClassFields";
import { Downloads } from "./Downloads";
import type { FormProps } from "./form";
import { fromQuery, toQuery } from "./link";
import { LookFields, PageFields } from "./PageFields";
import { Preview } from "./Preview";
import { PuzzleFields } from "./PuzzleFields";
import { useOrder } from "./useOrder";

/** On the paper and in the language that the visitor is likely to have. */
function firstWorksheet(): Draft<Book> {
  return {
    seed: freshSeed(),
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : undefined,
    language: choices.languages.find((code) => navigator.language.startsWith(code)),
    section: [{ level: "easy", count: 2 }],
  };
}

export function Make({ address, replace }: ScreenProps): VNode {
  const query = useMemo(() => address.query || toQuery(firstWorksheet()), [address]);
  useEffect(() => {
    if (!address.query) replace({ ...address, query });
  }, [address, query, replace]);
  const book = useMemo(() => fromQuery(query), [query]);
  const setBook = (next: Draft<Book>): void => replace({ ...address, query: toQuery(next) });
  const { order, run, files, keep, problem } = useOrder(book);
  const [place, setPlace] = useState<Omit<PreviewPage, "order">>({ part: "main", page: 1 });
  const preview = useTask(useMemo(() => (watch: Watch) => run("preview", { order, ...place }, watch), [run, order, place]));
  useEffect(() => {
    if (preview.status !== "busy") startStoring();
  }, [preview.status]);
  const form: FormProps = { book, change: (news) => setBook({ ...book, ...news }), keep };
  return (
    <>
      <h1 class="unseen">Make and print Sudoku puzzles</h1>
      <section class="result" aria-label="The pages">
        <Preview task={preview} onTurn={setPlace} />
        <Downloads order={order} run={run} parts={preview.latest?.preview.parts ?? []} />
      </section>
      <Objection.Provider value={preview.error instanceof Refusal ? preview.error : undefined}>
        <form aria-label="Options" onSubmit={(event) => event.preventDefault()}>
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
