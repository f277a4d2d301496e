import { Fragment, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { TaskStatus } from "../controls/TaskStatus";
import { type Watch, useTask } from "../engine/useTask";
import { download } from "../files";
import { language, say } from "../words";
import type { Downloading } from "./useDownloads";
import { type Ordering, titleOf } from "./useOrder";

/** The book in figures. It draws every page, and so is made only while it is open. */
export function Report({ order, run, add }: Pick<Ordering, "order" | "run"> & Pick<Downloading, "add">): VNode {
  const [isOpen, setOpen] = useState(false);
  const task = useTask(
    useMemo(
      () => (isOpen ? (watch: Watch) => run("report", { order, language }, watch) : undefined),
      [isOpen, run, order],
    ),
  );
  const list = (): void =>
    add("list", (watch) =>
      run("list", { order }, { ...watch, onWritten: (file) => download(titleOf(order.book), file) }),
    );
  return (
    <details class="fold card report" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{say("app-report")}</strong>
      </summary>
      <dl>
        {task.value?.map(([subject, words], n) => (
          <Fragment key={n}>
            <dt>{subject}</dt>
            <dd>{words}</dd>
          </Fragment>
        ))}
      </dl>
      <TaskStatus task={task} doing={say("app-busy-working")} />
      <button type="button" onClick={list}>
        {say("app-download-list")}
      </button>
    </details>
  );
}
