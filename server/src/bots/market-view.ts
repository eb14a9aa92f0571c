import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, eq, gt } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { handOvers } from "../db/schema.ts";
import { browseOffers } from "../market/offers/browse.ts";
import { readCensus, readSales } from "../market/records.ts";
import { browseWanted } from "../market/wanted/browse.ts";
import { ownedBy, type Zoo } from "../sim/zoo.ts";
import { type Clock, ticksInRealSeconds } from "../world/clock.ts";
import type { ZooContext } from "../zoos/context.ts";
import type { Situation } from "./strategy.ts";

const PAGE = 100;
const HEAD_START_SECONDS = 60;
const MEMORY_TICKS = 7 * TICKS_PER_DAY;

type Trends = Pick<Situation, "sales" | "census">;
export type News = Trends & Pick<Situation, "offers" | "wanted" | "recentSellers">;

/** A player's offer or order from after this tick is left for other players to see first. */
export function freshAfter(clock: Clock): number {
  return clock.now() - ticksInRealSeconds(clock, HEAD_START_SECONDS);
}

/** Reads the market for bots, by the queries that answer a player's requests. */
export class MarketView {
  /** They move slowly and are dear to read, so all bots share one reading a game day. */
  private trends: (Trends & { readonly readAt: number }) | undefined;

  constructor(private readonly context: ZooContext) {}

  async read(zoo: Zoo): Promise<News> {
    const { db, world } = this.context;
    const latest = freshAfter(world.clock);
    const offers = await browseOffers(db.sql, { id: zoo.id, ...zoo.position }, { sort: "newest", limit: PAGE });
    const species = [...new Set(ownedBy(zoo).map(({ type }) => type))];
    const wanted = await browseWanted(db.sql, zoo.id, { species, limit: PAGE });
    return {
      ...(await this.readTrends()),
      offers: offers.items.filter(({ seller, pricedTick }) => seller.is_bot || pricedTick <= latest),
      wanted: wanted.items.filter(({ buyer, postedTick }) => buyer.is_bot || postedTick <= latest),
      recentSellers: await readRecentSellers(db.sql, zoo),
    };
  }

  private async readTrends(): Promise<Trends> {
    const { db, world } = this.context;
    const now = world.clock.now();
    if (this.trends && now < this.trends.readAt + TICKS_PER_DAY) return this.trends;
    const census = new Map<SpeciesId, number>();
    for (const { species, count } of (await readCensus(db.sql)).variants) {
      census.set(species, (census.get(species) ?? 0) + count);
    }
    this.trends = { readAt: now, census, sales: await readSales(db.sql) };
    return this.trends;
  }
}

async function readRecentSellers(db: Sql, { id, worldTick }: Zoo): Promise<string[]> {
  const purchases = await db
    .select({ seller: handOvers.fromZooId })
    .from(handOvers)
    .where(and(gt(handOvers.tick, worldTick - MEMORY_TICKS), eq(handOvers.toZooId, id)));
  return purchases.map(({ seller }) => seller);
}
