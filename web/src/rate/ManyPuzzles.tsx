import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Listed } from "#types";

import { Notice } from "../controls/Notice";
import { TaskStatus } from "../controls/TaskStatus";
import { download } from "../files";
import { counted, number } from "../words";
import { Histogram } from "./Histogram";
import { type Sorting, sorted } from "./order";
import { Table } from "./Table";
import { useRatings } from "./useRatings";

export function ManyPuzzles({
  puzzles,
  title,
  isShown,
}: {
  puzzles: Listed[];
  title: string;
  isShown: boolean;
}): VNode {
  const [{ rows, done, header, total }, task] = useRatings(puzzles);
  const [sorting, setSorting] = useState<Sorting>({ by: "line", isDescending: false });
  const order = useMemo(() => sorted(puzzles, rows, sorting), [puzzles, rows, sorting]);
  const save = (): void => {
    const contents = new Blob([header + Array.from(order, (place) => rows[place]?.[1] ?? "").join("")]);
    download(title.replace(/\.\w+$/, ""), { ending: "-rated.csv", contents });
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
