import { effect, type ReadonlySignal, signal } from "@preact/signals";

/** A finger allows sound only as it lifts. */
const GESTURES = ["mousedown", "pointerup", "touchend", "keydown"] as const;

/**
 * The page's audio context. It is made once sound is both wanted and allowed, since a browser warns of one made before
 * a gesture. Where Web Audio is missing, there is never one.
 */
export function speakers(isWanted: ReadonlySignal<boolean>): ReadonlySignal<AudioContext | undefined> {
  const context = signal<AudioContext | undefined>(undefined);
  if (typeof AudioContext === "undefined") return context;

  const isAllowed = signal(false);
  const onGesture = (event: Event): void => {
    if (!isActivation(event)) return;
    isAllowed.value = true;
    // After a phone call, Safari resumes only from within a gesture.
    if (isWanted.value && context.value) wake(context.value);
  };
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });

  effect(() => {
    if (isAllowed.value && isWanted.value && !context.peek()) context.value = new AudioContext();
  });
  return context;
}

export function wake(context: AudioContext): void {
  // It fails while the device is busy, and the next gesture tries again.
  context.resume().catch(() => undefined);
}

function isActivation(event: Event): boolean {
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  return navigator.userActivation?.isActive ?? (event.isTrusted && !isEscape);
}
