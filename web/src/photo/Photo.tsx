import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Board, Sighted } from "#types";

import { Notice } from "../controls/Notice";
import { TaskStatus } from "../controls/TaskStatus";
import { Engine } from "../engine/engine";
import { type Watch, useTask } from "../engine/useTask";
import type { Screen } from "../screens";
import { save, useSlot } from "../store/state";
import { say } from "../words";
import { Correction } from "./Correction";
import { corrections } from "./corrections";
import { read } from "./reading";

const SIDE = 540;

const engine = new Engine();

interface Seen {
  grids: Sighted[];
  pictures: ImageData[];
  board: Board;
}

async function see(file: File, watch: Watch): Promise<Seen> {
  const [[grids, bytes], { board }] = await Promise.all([
    read(file, SIDE, watch),
    engine.run("outline", { puzzle: { text: ".".repeat(81) } }, watch),
  ]);
  const length = 4 * SIDE * SIDE;
  const pictures = grids.map((_, n) => new ImageData(new Uint8ClampedArray(bytes, n * length, length), SIDE));
  return { grids, pictures, board };
}

/** Reads a photograph or a screenshot, and shows one of its grids at a time. */
export function Photo({ screen, file, isShown }: { screen: Screen; file: File; isShown: boolean }): VNode {
  const task = useTask(useMemo(() => (watch: Watch) => see(file, watch), [file]));
  const touched = useSlot(corrections[screen]);
  const [chosen, choose] = useState({ file, place: 0 });
  const place = chosen.file === file ? chosen.place : 0;
  const { grids = [], pictures = [], board } = task.value ?? {};
  const [grid, picture] = [touched[place] ?? grids[place], pictures[place]];
  return (
    <section class="photo" aria-label={say("app-photo-reading")} hidden={!isShown}>
      <TaskStatus task={task} doing={say("app-busy-reading")} />
      {task.value && !grids.length && <Notice isBad>{say("app-photo-no-grid")}</Notice>}
      {grids.length > 1 && (
        <div class="row">
          {grids.map((_, n) => (
            <button key={n} type="button" aria-pressed={n === place} onClick={() => choose({ file, place: n })}>
              {say("app-photo-grid", { number: n + 1 })}
            </button>
          ))}
        </div>
      )}
      {grid && picture && board && (
        <Correction
          key={picture}
          {...{ engine, grid, picture, board }}
          onChange={(next) => save(corrections[screen].to({ ...touched, [place]: next }))}
        />
      )}
    </section>
  );
}
