import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import type { PreviewPage, Previewed } from "#types";

import { TaskStatus } from "../controls/TaskStatus";
import type { Task } from "../engine/useTask";
import { capitalised, counted } from "../words";

type Place = Omit<PreviewPage, "order">;

interface Props {
  task: Task<Previewed>;
  onTurn: (place: Place) => void;
  /** What would mend a failure. */
  children: ComponentChildren;
}

/** One of the real pages, and the way to the others. */
export function Preview({ task, onTurn, children }: Props): VNode {
  const { svg, part = "main", page = 1, parts = [] } = task.latest?.preview ?? {};
  const url = useMemo(() => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  const pages = parts.find(([name]) => name === part)?.[1] ?? 1;
  const turn = (to: number): void => onTurn({ part, page: Math.max(1, Math.min(pages, to)) });
  const puzzles = counted(task.latest?.puzzles ?? 0, "puzzle");
  return (
    <>
      <div class={`desk ${task.status}`}>
        {url ? (
          <img src={url} alt={part === "cover" ? "The cover" : `Page ${page} of ${pages}, for ${puzzles}`} />
        ) : (
          <div class="blank" />
        )}
        <div class="over">
          <TaskStatus task={task} doing="Making the pages" />
          {task.error && children}
          {task.value?.remarks.slice(0, 3).map((remark) => (
            <p key={remark} class="notice">
              {remark}
            </p>
          ))}
        </div>
      </div>
      <div class="row pager">
        {parts.length > 1 && (
          <select
            aria-label="File"
            value={part}
            onChange={(event) => onTurn({ part: event.currentTarget.value as Place["part"], page: 1 })}
          >
            {parts.map(([name]) => (
              <option key={name} value={name}>
                {name === "main" ? "Puzzles" : capitalised(name)}
              </option>
            ))}
          </select>
        )}
        <button type="button" aria-label="Previous page" aria-disabled={page === 1} onClick={() => turn(page - 1)}>
          ‹
        </button>
        <label>
          Page{" "}
          <input
            type="text"
            inputMode="numeric"
            value={page}
            onChange={(event) => turn(Number.parseInt(event.currentTarget.value) || 1)}
          />{" "}
          of {pages}
        </label>
        <button type="button" aria-label="Next page" aria-disabled={page === pages} onClick={() => turn(page + 1)}>
          ›
        </button>
      </div>
    </>
  );
}
