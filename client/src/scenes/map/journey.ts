import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { itinerary } from "@builazoo/shared/rules/map/itinerary";
import { clamp, mix } from "../../numbers.ts";

/** The share of a trip that is spent at its far end. */
const LOADING = 0.08;
/** A truck faces where it will be this many map units on, so that it does not turn round at every wiggle. */
const FORESIGHT = 70;

export interface Timetable {
  readonly departed_at: number;
  readonly due_at: number;
}

export interface Whereabouts extends Point {
  readonly isLoaded: boolean;
  readonly headsEast: boolean;
}

/** A truck's way by road, in step with the trip's ticks: to a seller and back, or one way with a delivery. */
export class Journey {
  readonly length: number;
  private readonly milestones: (Point & { readonly driven: number })[] = [];

  constructor(
    private readonly home: Point,
    goal: Point,
    readonly timetable: Timetable,
    private readonly isDelivery: boolean,
  ) {
    let driven = 0;
    for (const point of itinerary(home, goal)) {
      driven += distanceBetween(this.milestones.at(-1) ?? point, point);
      this.milestones.push({ x: point.x, y: point.y, driven });
    }
    this.length = driven;
  }

  at(tick: number): Whereabouts {
    const { departed_at, due_at } = this.timetable;
    const progress = clamp((tick - departed_at) / (due_at - departed_at), 0, 1);
    const outward = this.isDelivery ? progress : 1 - Math.abs(1 - 2 * progress);
    const driven = this.length * Math.min(1, outward / (1 - LOADING));
    const isReturning = !this.isDelivery && progress > 0.5;
    const leadsEast = this.pointAt(driven + FORESIGHT).x > this.pointAt(driven - FORESIGHT / 4).x;
    return { ...this.pointAt(driven), isLoaded: this.isDelivery || isReturning, headsEast: leadsEast !== isReturning };
  }

  /** So many map units along the road from the truck's zoo. */
  pointAt(driven: number): Point {
    const reached = clamp(driven, 0, this.length);
    const next = this.milestones.findIndex((milestone) => milestone.driven >= reached);
    const [from, to] = [this.milestones[next - 1], this.milestones[next]];
    if (!from || !to) return { x: this.home.x, y: this.home.y };
    const share = (reached - from.driven) / (to.driven - from.driven);
    return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
  }
}
