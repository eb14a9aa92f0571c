import type { Viewport } from "@builazoo/shared/protocol/requests";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { distanceToSegment } from "@builazoo/shared/rules/map/segment";
import { and, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { isAnyOf, type Sql } from "../db/database.ts";
import { animals, handOvers, zoos } from "../db/schema.ts";

/** What everyone may know of a purchase whose truck is not back yet. */
export interface PublicTrip {
  readonly offerId: string;
  readonly buyerZooId: string;
  readonly buyer: Point;
  readonly seller: Point;
  readonly departedAt: number;
  readonly dueAt: number;
}

/** Of these buyers, or of all. It starts from the animals, since they are indexed by zoo and hand-overs are not. */
export function readTrips(db: Sql, buyerZooIds?: readonly string[]): Promise<PublicTrip[]> {
  const sellers = alias(zoos, "sellers");
  return db
    .select({
      offerId: handOvers.dealId,
      buyerZooId: zoos.id,
      buyer: { x: zoos.x, y: zoos.y },
      seller: { x: sellers.x, y: sellers.y },
      departedAt: handOvers.tick,
      dueAt: handOvers.dueTick,
    })
    .from(animals)
    .innerJoin(handOvers, and(eq(handOvers.animalId, animals.id), eq(handOvers.dealId, animals.dealId)))
    .innerJoin(zoos, eq(zoos.id, handOvers.toZooId))
    .innerJoin(sellers, eq(sellers.id, handOvers.fromZooId))
    .where(and(eq(animals.whereabouts, "truck"), buyerZooIds && isAnyOf(animals.zooId, buyerZooIds)));
}

/** The trips that pass through a viewport or close by, latest first. */
export function tripsThrough(trips: readonly PublicTrip[], viewport: Viewport, limit: number): PublicTrip[] {
  const reach = Math.hypot(viewport.width, viewport.height) / 2;
  return trips
    .filter(({ buyer, seller }) => distanceToSegment(viewport, buyer, seller) <= reach)
    .sort((a, b) => b.departedAt - a.departedAt)
    .slice(0, limit);
}
