/** The control that had the focus last, and all that stood round it then. */
let lineage: HTMLElement[] = [];

/**
 * When the control that has the focus leaves the page, as a button does that has done its job, the nearest thing left
 * of its card takes the focus. Otherwise a keyboard or a screen reader would have to start again from the top.
 */
export function keepFocus(): void {
  addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLCanvasElement) lineage = [];
  });
  // After a pause, since what replaces the control may place the focus better.
  const observer = new MutationObserver(() => lineage[0]?.isConnected === false && setTimeout(handOver));
  observer.observe(document.documentElement, { childList: true, subtree: true });
}

/** Where the focus goes when nothing nearer is left. */
export function landmark(): HTMLElement | undefined {
  const selectors = [".sheet", ".menu [aria-current=true]", "h1[tabindex]"];
  return selectors.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? [])[0];
}

function handOver(): void {
  if (lineage[0]?.isConnected !== false || document.activeElement !== document.body) return;
  const heir = lineage.find((each) => each.isConnected && each.closest(".card") && each.offsetHeight > 0) ?? landmark();
  lineage = [];
  if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
  heir?.focus({ preventScroll: true });
}
