import { controlAround, DOUBLE_PRESS_MS, isRepeatable, watchControl } from "./controls.ts";

let ignoredUntil = 0;
let stopWatching: (() => void) | undefined;

/** Ignores Enter and Space while they are held, just after a press, and just after the focused control has changed. */
export function ignoreSecondKeys(): void {
  const options = { capture: true };
  addEventListener("keydown", (press) => (isActivation(press) ? noteActivation(press) : release()), options);
  addEventListener("pointerdown", release, options);
  // Text can come without a key, as by dictation. A checkbox sends a plain `Event`.
  addEventListener("input", (edit) => edit instanceof InputEvent && release(), options);
}

function isActivation({ key, target, isComposing }: KeyboardEvent): boolean {
  if (isComposing || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return false;
  return key === "Enter" || (key === " " && controlAround(target) !== undefined);
}

function noteActivation(press: KeyboardEvent): void {
  const countsEveryPress = isRepeatable(controlAround(press.target));
  if (press.timeStamp < ignoredUntil || (press.repeat && !countsEveryPress)) {
    press.preventDefault();
    press.stopImmediatePropagation();
    ignoreForAMoment();
    return;
  }
  release();
  stopWatching = watchControl(() => document.activeElement, ignoreForAMoment);
  if (!countsEveryPress) ignoreForAMoment();
}

function ignoreForAMoment(): void {
  ignoredUntil = performance.now() + DOUBLE_PRESS_MS;
}

/** The player has done something else, so the next press is meant. */
function release(): void {
  stopWatching?.();
  ignoredUntil = 0;
}
