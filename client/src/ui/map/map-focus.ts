import type { Point } from "@builazoo/shared/rules/geography";
import type { Camera } from "../../stage/camera.ts";

/** The screen's edges, in pixels, where the bars, the camera's buttons or the dock may hide a sign. */
const COVERED = { top: 70, left: 60, right: 8, bottom: 260 };
/** Map units from a zoo down to the point that the camera looks at, which keeps its sign above the dock. */
const AIM_BELOW = 90;

/** The keyboard's way round the map: from sign to sign, and from an offer to the truck and back. */
export class MapFocus {
  signs: HTMLElement | null = null;
  truck: HTMLElement | null = null;
  private origin: Point | undefined;
  private cameFrom: { readonly offer: HTMLElement; readonly name: HTMLElement | null } | undefined;

  constructor(private readonly camera: Camera) {}

  /** Whether the keyboard has brought an offer to the truck. */
  get isCarrying(): boolean {
    return this.cameFrom !== undefined;
  }

  /** Where the order of the signs starts. It holds still while Tab goes through them, though the camera moves. */
  originFor(middleOfScreen: Point): Point {
    const isInUse = this.signs?.contains(document.activeElement) || this.isCarrying;
    if (!this.origin || !isInUse) this.origin = middleOfScreen;
    return this.origin;
  }

  /** A pointer's focus moves nothing, or the offer would slide from under the finger. */
  bringIntoView(sign: HTMLElement, zoo: Point): void {
    if (!sign.querySelector(":focus-visible")) return;
    const { zoom, width, height } = this.camera.pose.peek();
    const { top, left, right, bottom } = sign.getBoundingClientRect();
    const isClear =
      top >= COVERED.top && left >= COVERED.left && right <= width - COVERED.right && bottom <= height - COVERED.bottom;
    // A sign that is clear now may not be at the end of the last glide, so that one is stopped.
    if (isClear) this.camera.viewport.plugins.remove("animate");
    else this.camera.glideTo({ x: zoo.x, y: zoo.y + AIM_BELOW, zoom });
  }

  carryToTruck(offer: HTMLElement): void {
    this.cameFrom = { offer, name: offer.closest(".sign")?.querySelector(".name") ?? null };
    this.truck?.focus();
  }

  /** The seller's name stands in for an offer that is gone, or about to go. */
  goBack(to: "offer" | "name"): void {
    if (!this.cameFrom) return;
    const { offer, name } = this.cameFrom;
    (to === "offer" && offer.isConnected ? offer : name)?.focus();
    this.forget();
  }

  forget(): void {
    this.cameFrom = undefined;
  }
}
