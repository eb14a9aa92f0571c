import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { nearestFirst } from "@builazoo/shared/rules/map/spots";
import type { Camera } from "../../render/camera.ts";
import { ZOOM } from "../../scenes/map/layout.ts";
import type { MapZooView } from "../../state/views.ts";

/** The screen's edges, in pixels, where the bars, the camera's buttons or the dock may hide a sign. */
const COVERED = { top: 70, left: 60, right: 8, bottom: 260 };
/** Map units from a zoo down to the point that the camera looks at, which keeps its sign above the dock. */
const AIM_BELOW = 90;
/** The same, with an offer in hand, which makes the dock taller. */
const AIM_BELOW_SELLER = 130;
/** Map units for the buildings at the two ends of a route. */
const ROUTE_MARGIN = 140;
/** Tab goes no further than this many map units. Each stop moves the camera, so in a large world it would never end. */
const TAB_RANGE = 900;

/** The keyboard's way round the map: from sign to sign, and from an offer to the truck and back. */
export class MapFocus {
  signs: HTMLElement | null = null;
  truck: HTMLElement | null = null;
  private origin: Point = { x: 0, y: 0 };
  private arranged: MapZooView[] = [];
  private cameFrom: { readonly offer: HTMLElement; readonly name: HTMLElement | null } | undefined;

  constructor(private readonly camera: Camera) {}

  /** Whether the keyboard has brought an offer to the truck. */
  private get isCarrying(): boolean {
    return this.cameFrom !== undefined;
  }

  /**
   * The zoos to show, nearest first. While Tab goes through them the camera moves, so the order holds still,
   * and those within its range keep their signs even if they stop being synced.
   */
  arrange(synced: readonly MapZooView[], middleOfScreen: Point): MapZooView[] {
    const isInUse = this.signs?.contains(document.activeElement) || this.isCarrying;
    if (!isInUse) this.origin = middleOfScreen;
    const kept = isInUse ? this.arranged.filter((zoo) => this.isTabStop(zoo)) : [];
    const byId = new Map([...kept, ...synced].map((zoo) => [zoo.id, zoo]));
    this.arranged = nearestFirst([...byId.values()], this.origin);
    return this.arranged;
  }

  isTabStop(zoo: Point): boolean {
    return distanceBetween(zoo, this.origin) <= TAB_RANGE;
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

  /** For an offer that was chosen elsewhere. Its seller is synced once the camera is there. */
  goToSeller({ x, y }: Point): void {
    this.camera.glideTo({ x, y: y + AIM_BELOW_SELLER, zoom: 1 });
    this.truck?.focus();
  }

  /** Frames both ends of a delivery above the dock, or the zoo alone if the other end is too far. */
  showRoute(home: Point, to: Point): void {
    const { width, height } = this.camera.pose.peek();
    const zoomAcross = (width - COVERED.left - COVERED.right) / (Math.abs(to.x - home.x) + ROUTE_MARGIN);
    const zoomDown = (height - COVERED.top - COVERED.bottom) / (Math.abs(to.y - home.y) + ROUTE_MARGIN);
    const fit = Math.min(1, zoomAcross, zoomDown);
    const middle = fit < ZOOM.least / 2 ? home : { x: (home.x + to.x) / 2, y: (home.y + to.y) / 2 };
    const zoom = Math.max(ZOOM.least, fit);
    this.camera.glideTo({ x: middle.x, y: middle.y + AIM_BELOW / zoom, zoom });
  }

  carryToTruck(offer: HTMLElement): void {
    this.cameFrom = {
      offer,
      name: offer.closest(".sign")?.querySelector<HTMLElement>(".name") ?? offer.closest(".stall"),
    };
    this.truck?.focus();
  }

  /** The seller's name, or its open stall, stands in for an offer that is gone, or about to go. */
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
