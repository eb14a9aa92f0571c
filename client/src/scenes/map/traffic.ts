import type { MapTrip } from "@builazoo/shared/protocol/synced";
import { hash } from "@builazoo/shared/rules/hash";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { ToJSON } from "@colyseus/schema";
import type { Container, Graphics } from "pixi.js";
import { KeyedFigures } from "../../render/keyed-figures.ts";
import { prefersStillness } from "../../render/motion.ts";
import type { DeliveryView, TripView } from "../../state/views.ts";
import { Journey } from "./journey.ts";
import { othersTruck, ownTruck, type Truck, trailOf } from "./trucks.ts";

/** Every truck on the map. */
export class Traffic {
  private readonly trails: KeyedFigures<Graphics>;
  private readonly own: KeyedFigures<Truck>;
  private readonly others: KeyedFigures<Truck>;
  private waiting: [offerId: string, trip: ToJSON<MapTrip>][] = [];

  /** `standing` sorts its children from back to front. The player's own trucks are in `front`, hidden by no house. */
  constructor(ground: Container, standing: Container, front: Container) {
    this.trails = new KeyedFigures(ground);
    this.own = new KeyedFigures(front);
    this.others = new KeyedFigures(standing);
  }

  showOwn(home: Point, trips: readonly (TripView | DeliveryView)[], truckLevel: number): void {
    const isUnderWay = (key: string): boolean => trips.some((trip) => keyOf(trip) === key);
    this.trails.keepOnly(isUnderWay);
    this.own.keepOnly(isUnderWay);
    for (const trip of trips.filter((trip) => !this.own.get(keyOf(trip)))) {
      const journey =
        "kind" in trip ? new Journey(home, trip, trip, true) : new Journey(home, sellerOf(trip), trip, false);
      this.trails.ensure(keyOf(trip), () => trailOf(journey));
      this.own.ensure(keyOf(trip), () => ownTruck(journey, truckLevel));
    }
  }

  showOthers(trips: Readonly<Record<string, ToJSON<MapTrip>>>): void {
    this.others.keepOnly((offerId) => offerId in trips);
    this.waiting = Object.entries(trips).filter(([offerId]) => !this.others.get(offerId));
  }

  /** Under reduced motion, trucks do not glide: they are only shown where they are at each tick. */
  update(tick: number): void {
    this.sendOffNext();
    for (const truck of [...this.own.all, ...this.others.all])
      truck.update(prefersStillness() ? Math.floor(tick) : tick);
  }

  /** One a frame, since finding a way across a large world takes a few milliseconds. */
  private sendOffNext(): void {
    const next = this.waiting.pop();
    if (!next) return;
    const [offerId, trip] = next;
    const [buyer, seller] = [{ x: trip.buyer_x, y: trip.buyer_y }, sellerOf(trip)];
    const [home, goal] = trip.is_delivery ? [seller, buyer] : [buyer, seller];
    this.others.ensure(offerId, () =>
      othersTruck(new Journey(home, goal, trip, trip.is_delivery), hash(home.x, home.y)),
    );
  }
}

/** An animal can come and leave again between two looks, so its id alone would not do. */
function keyOf({ animal, departed_at }: TripView | DeliveryView): string {
  return `${animal.id} ${departed_at}`;
}

function sellerOf(trip: Pick<TripView, "seller_x" | "seller_y">): Point {
  return { x: trip.seller_x, y: trip.seller_y };
}
