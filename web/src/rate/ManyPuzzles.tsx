import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Contents } from "#types";

import { Notice } from "../controls/Notice";
import { TaskStatus } from "../controls/TaskStatus";
import { download } from "../files";
import { counted, number } from "../words";
import { Histogram } from "./Histogram";
import { type Sorting, sorted } from "./order";
import { Table } from "./Table";
import { useRatings } from "./useRatings";

export function ManyPuzzles({
  contents,
  title,
  isShown,
}: {
  contents: Contents;
  title: string;
  isShown: boolean;
}): VNode {
  const { puzzles } = contents;
  const [{ rows, done, header, total }, task] = useRatings(contents);
  const [sorting, setSorting] = useState<Sorting>({ by: "line", isDescending: false });
  const order = useMemo(() => sorted(puzzles, rows, sorting), [puzzles, rows, sorting]);
  const save = (): void => {
    const table = new Blob([header + Array.from(order, (place) => rows[place]?.[1] ?? "").join("")]);
    download(title.replace(/\.\w+$/, ""), { ending: "-rated.csv", contents: table });
  };
  const [improper, isWhole] = [done - (total?.proper ?? 0), done === puzzles.length];
  return (
    <div class="many" hidden={!isShown}>
      <section class="card summary">
        <h2>{title}</h2>
        <p>
          {counted(puzzles.length, "puzzle")}
          {isWhole ? ", all rated." : "."}{" "}
          {improper > 0 && <span class="fault">{number(improper)} without exactly one solution.</span>}
        </p>
        {task.status !== "cancelled" ? (
          <TaskStatus task={task} doing="Rating" />
        ) : (
          <Notice>
            Stopped after {number(done)}.{" "}
            <button type="button" onClick={task.retry}>
              Go on
            </button>
          </Notice>
        )}
        {total && <Histogram histograms={total.histograms} />}
        <p>
          <button type="button" class="primary" disabled={!done} onClick={save}>
            Download CSV{isWhole || ` of ${number(done)}`}
          </button>
        </p>
      </section>
      <Table puzzles={puzzles} rows={rows} order={order} sorting={sorting} onSort={setSorting} isShown={isShown} />
    </div>
  );
}
