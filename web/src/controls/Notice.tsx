import type { ComponentChildren, VNode } from "preact";

export function Notice({ isBad = false, children }: { isBad?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={isBad ? "notice bad" : "notice"} role={isBad ? "alert" : "status"}>
      {children}
    </div>
  );
}
