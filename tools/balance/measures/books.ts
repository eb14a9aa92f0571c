import type { Reason } from "@builazoo/shared/catalog/reasons";
import { and, eq, gte, lte, min, or, sql, sum } from "drizzle-orm";
import { isAnyOf, onlyRow } from "../../../server/src/db/database.ts";
import { deals, handOvers, transfers, zoos } from "../../../server/src/db/schema.ts";
import { contracts } from "../../../server/src/market/contracts/table.ts";
import { DAY, NEVER } from "../arena.ts";
import type { SittingLog } from "../players/careers.ts";
import type { Guest } from "../players/guest.ts";
import type { Player } from "../players/player.ts";

/** Coins into a purse (+) and out of it (−), by the ledger's reason. */
export type Flows = Partial<Record<Reason, number>>;

/** One player's weeks, as the database has them. Days are real ones, counted from its joining. */
export interface Career {
  readonly sittings: readonly SittingLog[];
  /** One for each day. */
  readonly flows: readonly Flows[];
  readonly purchases: readonly { readonly day: number; readonly isFromPlayer: boolean }[];
  /** Those whose time is up, by kind. */
  readonly contracts: readonly { readonly kind: string; readonly ended: number; readonly filled: number }[];
  readonly firstBreedingContract: number;
  readonly firstAmbitionMet: number;
}

export async function readCareer(player: Player, sittings: readonly SittingLog[]): Promise<Career> {
  const { guest, joinedAt } = player;
  const { db, tick } = guest.arena;
  const dayAt = (at: number | null | undefined): number => ((at ?? NEVER) - joinedAt) / DAY;
  const isOwn = eq(contracts.zooId, guest.zooId);

  const purchases = await db.sql
    .select({ tick: handOvers.tick, isBot: zoos.isBot })
    .from(handOvers)
    .leftJoin(zoos, eq(zoos.id, handOvers.fromZooId))
    .where(eq(handOvers.toZooId, guest.zooId));
  const ended = await db.sql
    .select({ kind: contracts.kind, ended: sql<number>`count(*)::int`, filled: sql<number>`count(${deals.id})::int` })
    .from(contracts)
    .leftJoin(deals, eq(deals.id, contracts.id))
    .where(and(isOwn, lte(contracts.expiresTick, tick)))
    .groupBy(contracts.kind);
  const bred = await db.sql
    .select({ tick: min(deals.tick) })
    .from(contracts)
    .innerJoin(deals, eq(deals.id, contracts.id))
    .where(and(isOwn, eq(contracts.kind, "breeding")));
  return {
    sittings,
    flows: await readDailyFlows(player),
    purchases: purchases.map(({ tick, isBot }) => ({ day: dayAt(tick), isFromPlayer: isBot === false })),
    contracts: ended,
    firstBreedingContract: dayAt(onlyRow(bred).tick),
    firstAmbitionMet: dayAt(player.firstAmbitionMetAt),
  };
}

/** What a zoo got for these animals, less fees. */
export async function proceedsOf({ arena, zooId }: Guest, animalIds: readonly string[]): Promise<number> {
  const rows = await arena.db.sql
    .select({ coins: sum(sql`${deals.price} - ${deals.fee}`) })
    .from(handOvers)
    .innerJoin(deals, eq(deals.id, handOvers.dealId))
    .where(and(eq(handOvers.fromZooId, zooId), isAnyOf(handOvers.animalId, animalIds)));
  return Number(onlyRow(rows).coins);
}

export async function readAuctionSale(
  { arena }: Guest,
  auctionId: string,
): Promise<typeof deals.$inferSelect | undefined> {
  return (await arena.db.sql.select().from(deals).where(eq(deals.id, auctionId)))[0];
}

export function totalOf(days: readonly Flows[], reasons: readonly Reason[]): number {
  return days.reduce((total, flows) => reasons.reduce((sum, reason) => sum + (flows[reason] ?? 0), total), 0);
}

async function readDailyFlows({ guest: { arena, zooId }, joinedAt }: Player): Promise<Flows[]> {
  const { tick, reason, amount, fromZooId, toZooId } = transfers;
  const rows = await arena.db.sql
    .select({ tick, reason, amount, toZooId })
    .from(transfers)
    .where(and(gte(tick, joinedAt), or(eq(fromZooId, zooId), eq(toZooId, zooId))));
  const days = Array.from({ length: Math.floor((arena.tick - joinedAt) / DAY) + 1 }, (): Flows => ({}));
  for (const row of rows) {
    const flows = days[Math.floor((row.tick - joinedAt) / DAY)] ?? {};
    flows[row.reason] = (flows[row.reason] ?? 0) + (row.toZooId === zooId ? row.amount : -row.amount);
  }
  return days;
}
