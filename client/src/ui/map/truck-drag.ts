import type { Point } from "@builazoo/shared/rules/map/geography";
import { effect, signal, untracked } from "@preact/signals";

/** A pointer that has moved less than this is still tapping. */
const DRAG_FROM = 8;
/** A drop this near to the truck counts. */
const TRUCK_MARGIN = 20;

/** What keeps a load while it is carried, and acts when it lands on the truck. */
export interface Holder<Load> {
  take(load: Load): void;
  /** It reads signals, so that the drag can follow its answer. */
  holds(load: Load): boolean;
  letGo(): void;
  drop(load: Load): void;
}

export interface Carried<Load> extends Point {
  readonly load: Load;
  readonly isOverTruck: boolean;
}

/** Carries something to the truck. Letting go anywhere else, or any interruption, does nothing. */
export class TruckDrag<Load> {
  readonly carried = signal<Carried<Load>>();
  truck: HTMLElement | null = null;
  private listening: AbortController | undefined;

  constructor(private readonly holder: Holder<Load>) {}

  /** It listens on the window, since what was pressed may vanish from under the pointer. */
  begin(press: PointerEvent, load: Load): void {
    if (!press.isPrimary || press.button !== 0) return;
    this.cancel();
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    const ifSamePointer = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === press.pointerId) handle(event);
    };

    const move = (event: PointerEvent): void => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (!this.carried.value && distance < DRAG_FROM) return;
      if (!this.carried.value) this.pickUp(load, options.signal);
      this.carried.value = { load, x: event.clientX, y: event.clientY, isOverTruck: this.isOverTruck(event) };
    };
    const release = (event: PointerEvent): void => {
      if (this.carried.value && this.isOverTruck(event)) this.holder.drop(load);
      this.cancel();
    };
    addEventListener("pointermove", ifSamePointer(move), options);
    addEventListener("pointerup", ifSamePointer(release), options);
    addEventListener("pointercancel", () => this.cancel(), options);
    addEventListener("blur", () => this.cancel(), options);
    addEventListener("keydown", (event) => event.key === "Escape" && this.cancel(), options);
  }

  cancel(): void {
    this.listening?.abort();
    if (this.carried.value) this.holder.letGo();
    this.carried.value = undefined;
  }

  /** The drag ends if the load leaves the hand, as when another zoo turns out to hold an offer. */
  private pickUp(load: Load, ended: AbortSignal): void {
    this.holder.take(load);
    const stopWatching = effect(() => {
      if (!this.holder.holds(load)) untracked(() => this.cancel());
    });
    ended.addEventListener("abort", stopWatching);
  }

  private isOverTruck({ clientX: x, clientY: y }: PointerEvent): boolean {
    if (!this.truck) return false;
    const { left, right, top, bottom } = this.truck.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= TRUCK_MARGIN;
  }
}
