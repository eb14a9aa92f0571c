import type { Point } from "@builazoo/shared/rules/map/geography";
import { signal } from "@preact/signals";
import type { Hand } from "../../state/hand.ts";
import type { Lot } from "../../state/views.ts";

/** A pointer that has moved less than this is still tapping. */
const DRAG_FROM = 8;
/** A drop this near to the truck counts. */
const TRUCK_MARGIN = 20;

export interface Carried extends Point {
  readonly lot: Lot;
  readonly isOverTruck: boolean;
}

/** Carries an offer from the map to the truck. Letting go anywhere else, or any interruption, buys nothing. */
export class OfferDrag {
  readonly carried = signal<Carried>();
  truck: HTMLElement | null = null;
  private listening: AbortController | undefined;

  constructor(private readonly hand: Hand) {}

  /** It listens on the window, since the offer's own bubble may be sold from under the pointer. */
  begin(press: PointerEvent, lot: Lot): void {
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
      if (!this.carried.value) this.pickUp(lot, options.signal);
      this.carried.value = { lot, x: event.clientX, y: event.clientY, isOverTruck: this.isOverTruck(event) };
    };
    const release = (event: PointerEvent): void => {
      if (this.carried.value && this.isOverTruck(event)) void this.hand.buy(lot);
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
    if (this.carried.value) this.hand.letGo();
    this.carried.value = undefined;
  }

  /** The drag ends if the offer leaves the hand, as when another zoo turns out to hold it. */
  private pickUp(lot: Lot, ended: AbortSignal): void {
    this.hand.take(lot);
    const stopWatching = this.hand.offerId.subscribe((id) => id === lot.offer.id || this.cancel());
    ended.addEventListener("abort", stopWatching);
  }

  private isOverTruck({ clientX: x, clientY: y }: PointerEvent): boolean {
    if (!this.truck) return false;
    const { left, right, top, bottom } = this.truck.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= TRUCK_MARGIN;
  }
}
