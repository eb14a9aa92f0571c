import type { Viewport } from "@builazoo/shared/protocol/requests";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { distanceToSegment } from "@builazoo/shared/rules/map/segment";
import { and, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { isAnyOf, type Sql } from "../db/database.ts";
import { animals, handOvers, zoos } from "../db/schema.ts";

/** What everyone may know of a truck that is fetching a purchase, or taking an animal to a city or a reserve. */
export interface PublicTrip {
  readonly offerId: string;
  /** Whose truck it is: the buyer's, or for a delivery the seller's. */
  readonly zooId: string;
  readonly isDelivery: boolean;
  readonly buyer: Point;
  readonly seller: Point;
  readonly departedAt: number;
  readonly dueAt: number;
}

/** Of these zoos' trucks, or of all. It starts from the animals, since they are indexed by zoo and hand-overs are not. */
export async function readTrips(db: Sql, zooIds?: readonly string[]): Promise<PublicTrip[]> {
  const sellers = alias(zoos, "sellers");
  const rows = await db
    .select({
      offerId: handOvers.dealId,
      zooId: zoos.id,
      home: { x: zoos.x, y: zoos.y },
      destination: handOvers.destination,
      seller: { x: sellers.x, y: sellers.y },
      departedAt: handOvers.tick,
      dueAt: handOvers.dueTick,
    })
    .from(animals)
    .innerJoin(handOvers, and(eq(handOvers.animalId, animals.id), eq(handOvers.dealId, animals.dealId)))
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .innerJoin(sellers, eq(sellers.id, handOvers.fromZooId))
    .where(and(eq(animals.whereabouts, "truck"), zooIds && isAnyOf(animals.zooId, zooIds)));
  return rows.map(({ home, destination, ...trip }) => ({
    ...trip,
    buyer: destination ?? home,
    isDelivery: destination !== null,
  }));
}

/** Or close by. */
export function passesThrough(viewport: Viewport, { buyer, seller }: PublicTrip): boolean {
  return distanceToSegment(viewport, buyer, seller) <= Math.hypot(viewport.width, viewport.height) / 2;
}

/** Latest first. */
export function tripsThrough(trips: readonly PublicTrip[], viewport: Viewport, limit: number): PublicTrip[] {
  return trips
    .filter((trip) => passesThrough(viewport, trip))
    .sort((a, b) => b.departedAt - a.departedAt)
    .slice(0, limit);
}
