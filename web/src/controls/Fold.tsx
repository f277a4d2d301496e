import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  about?: string;
  /** It is open if this is so at first, or becomes so. */
  isInUse?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Options that unfold for those who want them. */
export function Fold({ title, about, isInUse = false, class: style = "card", children }: Props): VNode {
  const [hasBeenInUse, setInUse] = useState(isInUse);
  if (isInUse && !hasBeenInUse) setInUse(true);
  return (
    <details class={`fold ${style}`} open={hasBeenInUse}>
      <summary>
        <strong>{title}</strong> {about && <span class="quiet">{about}</span>}
      </summary>
      <div class="fields">{children}</div>
    </details>
  );
}
