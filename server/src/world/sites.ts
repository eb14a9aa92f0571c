import { distanceBetween, type Point, sitePosition, spotAtRadius } from "@builazoo/shared/rules/map/geography";
import { nearestFirst } from "@builazoo/shared/rules/map/spots";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";

// The middle of the map is shared out in advance, two sites for bots to one for a player,
// so that the first players open among neighbours rather than on the rim.
const CENTRAL = { players: 15, bots: 30 };

/** How far a first view of the map reaches each way, on a phone and a desktop alike, and the sellers that it should hold. */
export const FIRST_VIEW = { across: 240, down: 340, sellers: 2 };

export const MIDDLE: Point = { x: 0, y: 0 };

/** A zoo that holds a site. */
export interface Occupant extends Point {
  readonly id: string;
  readonly isSelling: boolean;
  /** Whether it would give up its site to a zoo that finds no good free one. */
  readonly canYield: boolean;
}

export interface Site {
  readonly position: Point;
  /** The zoo that must give it up first. */
  readonly occupant?: Occupant;
}

/** No two zoos ever get the same number. It is also the site that a zoo would get if all came in turn and none left. */
export async function nextZooNumber(tx: Sql): Promise<number> {
  const next = await tx.execute<{ settler: number }>(sql`select nextval('settler_numbers')::int as settler`);
  const { settler } = onlyRow(next.rows);
  return settler < CENTRAL.players ? settler * 3 : settler + CENTRAL.bots;
}

export async function zooNumberOfBot(tx: Sql, botNumber: number): Promise<number> {
  return botNumber < CENTRAL.bots ? botNumber + Math.floor(botNumber / 2) + 1 : nextZooNumber(tx);
}

export function isKeptForABot(site: number): boolean {
  return site < CENTRAL.players + CENTRAL.bots && site % 3 !== 0;
}

/** The site with the most sellers in view, up to enough of them. Then a free one, and then the nearest to a point. */
export function bestSite(occupants: readonly Occupant[], near: Point): Site {
  const byPlace = new Map(occupants.map((occupant) => [`${occupant.x},${occupant.y}`, occupant]));
  const sellers = occupants.filter(({ isSelling }) => isSelling);
  let best: Site | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const position of nearestFirst(sitesAround([near, ...occupants]), near)) {
    const occupant = byPlace.get(`${position.x},${position.y}`);
    if (occupant && !occupant.canYield) continue;
    const inView = sellers.filter((seller) => isInFirstView(seller, position)).length;
    const score = Math.min(inView, FIRST_VIEW.sellers) - (occupant ? 0.5 : 0);
    if (score > bestScore) [best, bestScore] = [{ position, occupant }, score];
    if (score === FIRST_VIEW.sellers) break;
  }
  if (!best) throw new Error("There is no free site beyond the outermost zoo");
  return best;
}

export function isInFirstView(place: Point, site: Point): boolean {
  return Math.abs(place.x - site.x) <= FIRST_VIEW.across && Math.abs(place.y - site.y) <= FIRST_VIEW.down;
}

/** The players' sites, out to a view's range beyond the outermost of these places. */
function sitesAround(places: readonly Point[]): Point[] {
  const radius = places.reduce((most, place) => Math.max(most, distanceBetween(place, MIDDLE)), 0);
  return Array.from({ length: Math.ceil(spotAtRadius(radius + FIRST_VIEW.down)) }, (_, site) => site)
    .filter((site) => !isKeptForABot(site))
    .map(sitePosition);
}
