/** A press this soon after another is taken for its second half. Most systems give a double click as long. */
export const DOUBLE_PRESS_MS = 500;

/** What a press sets off. Text fields, lists of options and the canvas are not among them. */
const CONTROLS = "button, a[href], summary, [type=checkbox], label:has([type=checkbox])";

export function controlAround(target: EventTarget | null | undefined): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** A control says with `data-repeatable` that every press counts, as on a zoom button. */
export function isRepeatable(control: Element | undefined): boolean {
  return control?.hasAttribute("data-repeatable") ?? false;
}

const STATES = ["aria-busy", "aria-disabled", "disabled"];

/**
 * Calls `onChange` whenever `find` gives another element than before, or that element starts or stops taking presses.
 * This is how a late answer from the server is noticed. Returns what stops the watching.
 */
export function watchControl(find: () => Element | null | undefined, onChange: () => void): () => void {
  let known = find();
  const observer = new MutationObserver((mutations) => {
    const found = find();
    const hasChanged =
      found !== known || mutations.some(({ type, target }) => type === "attributes" && target === found);
    known = found;
    if (hasChanged) onChange();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: STATES });
  return () => observer.disconnect();
}
