import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { nearestFirst } from "@builazoo/shared/rules/map/spots";
import type { Camera } from "../../render/camera.ts";
import { ZOOM } from "../../scenes/map/layout.ts";
import type { MapZooView } from "../../state/views.ts";

/** The screen's edges, in pixels, where the bars, the camera's buttons or the dock may hide a sign. */
const COVERED = { top: 70, left: 60, right: 8, bottom: 260 };
/** Map units from a zoo down to the point that the camera looks at, which keeps its sign above the dock. */
const AIM_BELOW = 90;
/** Map units from a zoo down to a little under the offer on its sign, and across to either side of it. */
const OFFER_REACH = { below: 135, across: 110 };
/** Map units for the buildings at the two ends of a route. */
const ROUTE_MARGIN = 140;
/** Tab goes no further than this many map units. Each stop moves the camera, so in a large world it would never end. */
const TAB_RANGE = 900;

/** The keyboard's way round the map: from sign to sign, and from an offer to the truck and back. */
export class MapFocus {
  signs: HTMLElement | null = null;
  truck: HTMLElement | null = null;
  dock: HTMLElement | null = null;
  /** The seller that the camera was last sent to. */
  private sought: Point | undefined;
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
  goToSeller(seller: Point): void {
    this.aimAt(seller);
    this.truck?.focus();
  }

  /** Slides the map up if the dock has come to cover the seller's offer. */
  keepAboveDock(seller: Point): void {
    const goal = this.camera.viewport.plugins.get("animate") && this.sought;
    if (goal && distanceBetween(goal, seller) === 0) {
      this.aimAt(seller);
      return;
    }
    const box = this.dock?.getBoundingClientRect();
    const { center, scale, screenHeight } = this.camera.viewport;
    const { x, y } = this.camera.viewport.toScreen(seller.x, seller.y);
    const [across, zoom] = [OFFER_REACH.across * scale.x, scale.x];
    if (!box || y > screenHeight || x + across < box.left || x - across > box.right) return;
    const clearAt = this.middleThatClears(seller, zoom);
    if (clearAt > center.y) this.camera.glideTo({ x: center.x, y: clearAt, zoom });
  }

  private aimAt(seller: Point): void {
    this.sought = seller;
    const y = Math.max(seller.y + AIM_BELOW, this.middleThatClears(seller, 1));
    this.camera.glideTo({ x: seller.x, y, zoom: 1 });
  }

  /** Where the camera must look, down the map, for the seller's offer to end just above the dock. */
  private middleThatClears(seller: Point, zoom: number): number {
    const { height } = this.camera.pose.peek();
    const dockTop = this.dock?.getBoundingClientRect().top ?? height;
    return seller.y + OFFER_REACH.below - (dockTop - height / 2) / zoom;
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
