import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import type { PreviewPage, Previewed } from "#types";

import { TaskStatus } from "../controls/TaskStatus";
import type { Task } from "../engine/useTask";
import { asSentence, capitalised, counted } from "../words";

type Place = Omit<PreviewPage, "order">;

interface Props {
  task: Task<Previewed>;
  downloads: Task<unknown>;
  onTurn: (place: Place) => void;
  /** What would mend a failure. */
  children: ComponentChildren;
}

/** One of the real pages, and the way to the others. */
export function Preview({ task, downloads, onTurn, children }: Props): VNode {
  const { svg, part = "main", page = 1, parts = [] } = task.latest?.preview ?? {};
  const url = useMemo(() => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  const pages = parts.find(([name]) => name === part)?.[1] ?? 1;
  const turn = (to: number): void => onTurn({ part, page: Math.max(1, Math.min(pages, to)) });
  const puzzles = counted(task.latest?.puzzles ?? 0, "puzzle");
  // Both wait for the same puzzles, so they have one bar and one Cancel.
  const isDownloading = task.status === "done" || (task.status !== "busy" && downloads.status === "busy");
  const both = [task, downloads];
  const shown: Task<unknown> = {
    ...((isDownloading ? downloads : task) as Task<unknown>),
    cancel: () => both.forEach((one) => one.status === "busy" && one.cancel()),
    retry: () => both.forEach((one) => ["failed", "cancelled"].includes(one.status) && one.retry()),
  };
  const fault = part === "cover" && task.value?.picture_fault;
  return (
    <>
      <div class={`desk ${task.status}`}>
        {url ? (
          <img src={url} alt={part === "cover" ? "The cover" : `Page ${page} of ${pages}, for ${puzzles}`} />
        ) : (
          <div class="blank" />
        )}
        <div class={["done", "idle"].includes(shown.status) ? "over" : "over afloat"}>
          <TaskStatus task={shown} doing={isDownloading ? "Making the file" : "Making the pages"} />
          {fault && <p class="notice bad">{asSentence(fault)}</p>}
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
