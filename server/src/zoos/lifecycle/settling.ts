import { type Point, sitePosition } from "@builazoo/shared/rules/map/geography";
import { IDLE_TICKS, TICKS_PER_HOUR, TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { and, eq, exists, isNull, lte, not, notExists, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { world, zoos } from "../../db/schema.ts";
import { offers } from "../../market/offers/table.ts";
import { wanted } from "../../market/wanted/table.ts";
import { announceChange } from "../../world/change-feed.ts";
import { bestSite, isKeptForABot, MIDDLE, type Occupant } from "../../world/sites.ts";
import { isAmongUnlocked } from "../../world/zoo-rows.ts";
import { isUnleased } from "./lease.ts";

// Zoos take sites and give them up. One without a site is off the map, and keeps its last position for measuring trips.

/**
 * A zoo makes way for another once its owner has been away for ten real minutes, and a real day more for each point of
 * its renown. In a fast world it is no less than the seconds for which a command counts as being present.
 */
const GRACE = { ticks: 10 * TICKS_PER_HOUR, ticksPerRenown: TICKS_PER_REAL_DAY, leastSeconds: 5 * 60 };

const SITES_AT_ONCE = 500;

const HOLDS_SITE = sql`${zoos.hasSite} and ${zoos.status} <> 'deleted'`;

/** For a new zoo, which must be inserted in the same transaction. */
export async function firstSite(tx: Sql, zooNumber: number, tick: number): Promise<Point> {
  if (isKeptForABot(zooNumber)) {
    const { x, y } = sitePosition(zooNumber);
    if ((await tx.$count(zoos, and(HOLDS_SITE, eq(zoos.x, x), eq(zoos.y, y)))) === 0) return { x, y };
  }
  return takeSite(tx, MIDDLE, tick);
}

/** Puts a zoo back on the map, as near to its last site as it can be among sellers. Its snapshot must follow in the same commit. */
export async function resettle(tx: Sql, zooId: string, last: Point, tick: number): Promise<Point> {
  const position = await takeSite(tx, last, tick);
  await tx
    .update(zoos)
    .set({ ...position, hasSite: true })
    .where(eq(zoos.id, zooId));
  await announceChange(tx, zooId);
  return position;
}

const siteless = prepared("is_off_the_map", (db) =>
  db
    .select({ id: zoos.id })
    .from(zoos)
    .where(and(eq(zoos.id, parameter("zooId")), not(zoos.hasSite))),
);

export async function isOffTheMap(db: Sql, zooId: string): Promise<boolean> {
  return (await siteless(db).execute({ zooId })).length > 0;
}

export async function vacateIdleSites(tx: Sql, tick: number): Promise<void> {
  const isDue = and(not(zoos.isBot), lte(zoos.idleCheckTick, tick));
  const isIdle = lte(zoos.seenTick, tick - IDLE_TICKS);
  await vacate(tx, and(isDue, isIdle, isFreeToLeave(tx)));
  await tx
    .update(zoos)
    .set({ idleCheckTick: sql`${zoos.seenTick} + ${IDLE_TICKS}` })
    .where(isAmongUnlocked(tx, and(HOLDS_SITE, isDue, not(isIdle)), SITES_AT_ONCE));
}

async function takeSite(tx: Sql, near: Point, tick: number): Promise<Point> {
  // Zoos choose one at a time, in whichever process. The lock ends with the transaction that takes the site.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('sites'))`);
  let occupants = await readOccupants(tx, tick);
  for (;;) {
    const { position, occupant } = bestSite(occupants, near);
    if (!occupant || (await vacate(tx, and(eq(zoos.id, occupant.id), canYield(tx, tick))))) return position;
    // It has just been opened.
    occupants = occupants.map((other) => (other === occupant ? { ...other, canYield: false } : other));
  }
}

function readOccupants(tx: Sql, tick: number): Promise<Occupant[]> {
  const { id, x, y } = zoos;
  const isSelling = exists(offersOfZoo(tx, isNull(offers.reservedFor))).mapWith(Boolean);
  return tx
    .select({ id, x, y, isSelling, canYield: sql<boolean>`${canYield(tx, tick)}` })
    .from(zoos)
    .where(HOLDS_SITE);
}

/** Whether any zoo left. Raising the epoch stops a process whose lease has lapsed from playing on at the old site. */
async function vacate(tx: Sql, condition: SQL | undefined): Promise<boolean> {
  const left = await tx
    .update(zoos)
    .set({ hasSite: false, epoch: sql`${zoos.epoch} + 1` })
    .where(isAmongUnlocked(tx, and(HOLDS_SITE, condition), SITES_AT_ONCE))
    .returning({ id: zoos.id });
  if (left.length > 0) await announceChange(tx, ...left.map(({ id }) => id));
  return left.length > 0;
}

function canYield(tx: Sql, tick: number): SQL | undefined {
  const grace = sql`(select greatest(${GRACE.ticks}, ${GRACE.leastSeconds} * ${world.timeScale}) from ${world})`;
  const earned = sql`${zoos.renown} * ${GRACE.ticksPerRenown}::bigint`;
  return and(lte(zoos.seenTick, sql`${tick}::bigint - ${grace} - ${earned}`), isFreeToLeave(tx));
}

/** A zoo stays for as long as it has a deal open, so that every truck has a house to drive to. */
function isFreeToLeave(tx: Sql): SQL | undefined {
  const orders = tx
    .select({ id: wanted.id })
    .from(wanted)
    .where(and(eq(wanted.buyerZooId, zoos.id), eq(wanted.status, "open")));
  const hasNoDeposit = sql`not exists (select from proposals where from_zoo_id = ${zoos.id} and status = 'open')
    and not exists (select from auctions where seller_zoo_id = ${zoos.id} and status = 'open')
    and not exists (select from auctions where leader_zoo_id = ${zoos.id} and status = 'open')`;
  return and(not(zoos.isBot), isUnleased(), notExists(offersOfZoo(tx)), notExists(orders), hasNoDeposit);
}

function offersOfZoo(tx: Sql, condition?: SQL): SQLWrapper {
  return tx
    .select({ id: offers.id })
    .from(offers)
    .where(and(eq(offers.sellerZooId, zoos.id), eq(offers.status, "open"), condition));
}
