import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { landmark } from "../../input/keep-focus.ts";

/**
 * For what opens in place of the control that opened it. Its element takes the focus, which goes back on closing to
 * where it was, or else to the nearest thing that is left, so that a keyboard never has to start over.
 */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    target.current?.focus({ preventScroll: true });
    return () => queueMicrotask(() => giveFocusBack(opener));
  }, []);
  return target;
}

function giveFocusBack(opener: Element | null): void {
  if (document.activeElement !== document.body) return;
  const heir = opener?.isConnected && opener !== document.body ? opener : landmark();
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** A `ref` for what unfolds in a panel, perhaps below its edge. */
export function revealed(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
