import type { VNode } from "preact";

import type { Draft, Section } from "#types";

import { linkTo } from "../address";
import { KindFields } from "../controls/KindFields";
import { PuzzleChooser } from "../controls/PuzzleChooser";
import { TaskStatus } from "../controls/TaskStatus";
import type { Engine } from "../engine/engine";
import { useAction } from "../engine/useTask";
import { Slot, save, useSlot } from "../store/state";
import { freshSeed } from "../words";
import { SavedGames } from "./SavedGames";

const chosen = new Slot<Draft<Section>>("play/kind", { stars: 2 });

/** Where a game is chosen. */
export function Lobby({ engine, isShown }: { engine: Engine; isShown: boolean }): VNode {
  const kind = useSlot(chosen);
  const naming = useAction<unknown>();
  const start = (): void =>
    naming.start(async (watch) => {
      location.hash = linkTo({
        screen: "play",
        subject: await engine.run("name", { first: { ...kind, seed: freshSeed() } }, watch),
      });
    });
  return (
    <div class="lobby">
      <section class="card today">
        <h1>Today’s puzzle</h1>
        <p>The same for everybody. Monday’s is quick, and Sunday’s takes a pot of tea.</p>
        <p>
          <a class="button primary" href={linkTo({ screen: "play", subject: "today" })}>
            Play today’s
          </a>
        </p>
      </section>
      <SavedGames isShown={isShown} />
      <section class="card">
        <h2>A new puzzle</h2>
        <div class="fields">
          <KindFields kind={kind} onChange={(next) => save(chosen.to(next))} />
        </div>
        <p>
          <button type="button" class="primary" onClick={start}>
            Start
          </button>
        </p>
        <TaskStatus task={naming} doing="Loading" />
      </section>
      <section class="card">
        <h2>One that you have</h2>
        <PuzzleChooser screen="play" isShown={isShown} />
      </section>
    </div>
  );
}
