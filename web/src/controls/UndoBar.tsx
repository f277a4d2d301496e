import type { VNode } from "preact";

import type { Screen } from "../screens";
import { useSlot } from "../store/state";
import { dismiss, forget, histories, turnBack } from "../store/undo";

/** Says what was replaced or removed, and offers the way back. Dismissed, it waits at the foot of the page. */
export function UndoBar({ screen }: { screen: Screen }): VNode {
  const { done, undone, isDismissed = false } = useSlot(histories[screen]);
  const said = undone.length ? "Undone." : done.at(-1)?.said;
  return (
    <section
      class={!said ? "unseen" : isDismissed ? "notice dismissed" : "notice undo-bar"}
      aria-label="The last change"
    >
      <span role="status">{said}</span>
      {said && (
        <span class="row">
          <button
            type="button"
            class="small"
            aria-disabled={!done.length}
            onClick={() => void turnBack(screen, "done")}
          >
            Undo
          </button>
          {undone.length > 0 && (
            <button type="button" class="small" onClick={() => void turnBack(screen, "undone")}>
              Redo
            </button>
          )}
          {isDismissed ? (
            <button key="forget" type="button" class="small" onClick={() => forget(screen)}>
              Forget for good
            </button>
          ) : (
            <button type="button" class="small" aria-label="Dismiss" onClick={() => dismiss(screen)}>
              ×
            </button>
          )}
        </span>
      )}
    </section>
  );
}
