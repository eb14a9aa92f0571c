import { isDeepStrictEqual } from "node:util";
import type { Viewport } from "@builazoo/shared/protocol/requests";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { PublicZoo } from "./public-zoos.ts";
import { type PublicTrip, passesThrough } from "./traffic.ts";

/** How one reading of the map differs from the last. */
export interface MapChange {
  /** The zoos that stand where they did, and look different. */
  readonly altered: readonly PublicZoo[];
  /** The sites that a zoo has taken or left. */
  readonly sites: readonly Point[];
  /** The trips that have begun or ended. */
  readonly trips: readonly PublicTrip[];
  readonly hasGrown: boolean;
}

/** The feed may tell of a change twice, or of one that does not show. */
export function compareZoos(
  before: readonly PublicZoo[],
  after: readonly PublicZoo[],
): Pick<MapChange, "altered" | "sites"> {
  const siteKey = ({ id, x, y }: PublicZoo): string => `${id} ${x},${y}`;
  const earlier = new Map(before.map((zoo) => [siteKey(zoo), zoo]));
  return {
    altered: after.filter((zoo) => !isDeepStrictEqual(zoo, earlier.get(siteKey(zoo)) ?? zoo)),
    sites: inOneOnly(before, after, siteKey),
  };
}

export function compareTrips(before: readonly PublicTrip[], after: readonly PublicTrip[]): PublicTrip[] {
  return inOneOnly(before, after, (trip) => JSON.stringify(trip));
}

/** The part of a change that shows in a viewport, if any does. */
export function partIn(viewport: Viewport, change: MapChange): MapChange | undefined {
  const altered = change.altered.filter((zoo) => isIn(viewport, zoo));
  const sites = change.sites.filter((site) => isIn(viewport, site));
  const trips = change.trips.filter((trip) => passesThrough(viewport, trip));
  const { hasGrown } = change;
  return hasGrown || altered.length + sites.length + trips.length > 0 ? { altered, sites, trips, hasGrown } : undefined;
}

export function isIn({ x, y, width, height }: Viewport, point: Point): boolean {
  return Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2;
}

function inOneOnly<Item>(some: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const without = (items: readonly Item[], leftOut: readonly Item[]): Item[] => {
    const keys = new Set(leftOut.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  };
  return [...without(some, others), ...without(others, some)];
}
