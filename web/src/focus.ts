// When the control with the focus goes, the focus moves to what was around it. Otherwise a keyboard or
// a screen reader would start again from the top of the page.

const isUsable = (element: HTMLElement): boolean =>
  element.checkVisibility() && !element.matches(":disabled") && !element.closest("[inert]");

export function keepFocusIn(root: HTMLElement): void {
  let path: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  const rescue = (): void => {
    const [last, active] = [path[0], document.activeElement];
    if (!last || isUsable(last) || (active !== last && active !== document.body)) return;
    const around = path.find((element) => root.contains(element) && isUsable(element));
    if (around && !around.hasAttribute("tabindex")) around.tabIndex = -1;
    around?.focus({ preventScroll: true });
  };
  const attributeFilter = ["hidden", "disabled", "inert", "class"];
  new MutationObserver(rescue).observe(root, { subtree: true, childList: true, attributeFilter });
}
