import type { Headline, Headlines } from "@builazoo/shared/protocol/friends";
import { and, desc, eq, not } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { animals, deals, firstBreeders, handOvers, zoos } from "../db/schema.ts";
import { readNewestAuctions } from "../market/auctions/browse.ts";
import { ADDRESS, addressOf } from "../world/addresses.ts";

const OF_EACH_KIND = 3;

const GENES = { species: animals.type, color_id: animals.colorId, rarity: animals.rarity };

/** The world's latest open sales, first-ever births and auctions, newest first. */
export async function readHeadlines(db: Sql): Promise<Headlines> {
  const headlines = [...(await latestSales(db)), ...(await latestFirsts(db)), ...(await latestAuctions(db))];
  return { headlines: headlines.sort((a, b) => b.tick - a.tick) };
}

async function latestSales(db: Sql): Promise<Headline[]> {
  const rows = await db
    .select({ ...GENES, id: deals.id, tick: deals.tick, price: deals.price, zoo: ADDRESS })
    .from(handOvers)
    .innerJoin(deals, and(eq(deals.id, handOvers.dealId), not(deals.isPrivate)))
    .innerJoin(animals, eq(animals.id, handOvers.animalId))
    .innerJoin(zoos, and(eq(zoos.id, handOvers.toZooId), eq(zoos.status, "open")))
    .orderBy(desc(handOvers.tick), desc(handOvers.rank))
    .limit(OF_EACH_KIND);
  return rows.map((row) => ({ ...row, type: "sale", zoo: addressOf(row.zoo) }));
}

async function latestFirsts(db: Sql): Promise<Headline[]> {
  const rows = await db
    .select({ ...GENES, id: animals.id, tick: firstBreeders.tick, zoo: ADDRESS })
    .from(firstBreeders)
    .innerJoin(animals, eq(animals.id, firstBreeders.animalId))
    .innerJoin(zoos, and(eq(zoos.id, firstBreeders.zooId), eq(zoos.status, "open")))
    .orderBy(desc(firstBreeders.tick))
    .limit(OF_EACH_KIND);
  return rows.map((row) => ({ ...row, type: "first_bred", zoo: addressOf(row.zoo) }));
}

async function latestAuctions(db: Sql): Promise<Headline[]> {
  return (await readNewestAuctions(db, OF_EACH_KIND)).map(({ id, startedTick, price, animal }) => ({
    ...{ type: "auction", id, price },
    ...{ species: animal.type, color_id: animal.colorId, rarity: animal.rarity },
    tick: startedTick,
  }));
}
