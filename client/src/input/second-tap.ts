import { controlAround, DOUBLE_PRESS_MS, isRepeatable, watchControl } from "./controls.ts";

/** How far a second tap may stray from the first, in pixels. The middle of the next control is always further. */
const REACH = 28;

interface Spot {
  readonly clientX: number;
  readonly clientY: number;
}

/** An unseen disc that takes the second tap, so that nothing beneath it needs a guard of its own. */
const cover = document.createElement("div");
let uncovering: ReturnType<typeof setTimeout> | undefined;
let lastTap: Spot | undefined;
let stopWatching: (() => void) | undefined;

/** Covers the spot of a tap for a moment: after a tap on a control, and whenever the control at that spot changes. */
export function ignoreSecondTaps(): void {
  cover.className = "tap-cover";
  cover.style.cssText = `position: fixed; z-index: 1000; width: ${2 * REACH}px; height: ${2 * REACH}px;
    translate: -50% -50%; border-radius: 50%; cursor: pointer; touch-action: manipulation; user-select: none;
    -webkit-tap-highlight-color: transparent`;
  // The focus stays where the first tap put it.
  cover.addEventListener("mousedown", (press) => press.preventDefault());

  const options = { capture: true, passive: true };
  addEventListener("pointerdown", notePress, options);
  addEventListener("click", noteClick, options);
  addEventListener("pointermove", (move) => lastTap && distance(move, lastTap) > REACH && release(), options);
  for (const type of ["pointercancel", "wheel", "keydown"]) addEventListener(type, release, options);
}

/** Whether one more tap at the spot of the last could land on this element. */
export function isWithinReach(element: Element): boolean {
  if (!lastTap) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { clientX: x, clientY: y } = lastTap;
  return Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
}

function notePress(press: PointerEvent): void {
  // A run of quick taps counts as one, however long it is.
  if (press.target === cover) coverLastTap();
  else watchSpot(press);
}

function noteClick(click: MouseEvent): void {
  const control = controlAround(click.target);
  const isByPointer = click.detail > 0;
  if (!isByPointer || !control || isRepeatable(control)) return;
  watchSpot(click);
  coverLastTap();
}

function watchSpot({ clientX, clientY }: Spot): void {
  release();
  lastTap = { clientX, clientY };
  const findControl = (): Element | undefined =>
    controlAround(document.elementsFromPoint(clientX, clientY).find((element) => element !== cover));
  stopWatching = watchControl(findControl, coverLastTap);
}

function coverLastTap(): void {
  if (!lastTap) return;
  cover.style.left = `${lastTap.clientX}px`;
  cover.style.top = `${lastTap.clientY}px`;
  if (!cover.isConnected) document.body.append(cover);
  clearTimeout(uncovering);
  uncovering = setTimeout(() => cover.remove(), DOUBLE_PRESS_MS);
}

/** The hand has moved on, so its next tap is meant. */
function release(): void {
  stopWatching?.();
  cover.remove();
}

function distance(from: Spot, to: Spot): number {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}
