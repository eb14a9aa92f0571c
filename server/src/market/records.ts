import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { AnimalRecord, Census, PriceHistory } from "@builazoo/shared/protocol/answers";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { priceLevel, RECENT_SALES, type Sale } from "@builazoo/shared/rules/prices";
import { and, asc, count, desc, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { animals, offers, trades, zoos } from "../db/schema.ts";
import { NAME_ON_THE_MAP } from "../world/addresses.ts";

// What anyone may look up of the market's past and of the world's animals.

const SALES_CHARTED = 100;
const GENERATIONS = 3;

/** Latest first. A reserved sale is a private matter, and sets no price. */
export function readSales(db: Sql, limit = RECENT_SALES, species?: SpeciesId): Promise<Sale[]> {
  const { price, value } = offers;
  const tick = sql`${offers.closedTick}`.mapWith(Number);
  return db
    .select({ tick, species: offers.species, rarity: animals.rarity, price, value })
    .from(offers)
    .innerJoin(animals, eq(animals.id, offers.animalId))
    .where(and(eq(offers.status, "sold"), isNull(offers.reservedFor), species && eq(offers.species, species)))
    .orderBy(desc(offers.closedTick), desc(offers.rank))
    .limit(limit);
}

export async function readPriceHistory(db: Sql, species: SpeciesId): Promise<PriceHistory> {
  const sales = await readSales(db, SALES_CHARTED, species);
  return { level: priceLevel(await readSales(db), species), sales: sales.reverse() };
}

/** The living animals of the zoos on the map, eggs included, as of each zoo's last commit. */
export async function readCensus(db: Sql): Promise<Census> {
  const variants = await db
    .select({ species: animals.type, color_id: animals.colorId, count: count() })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .where(and(isNull(animals.endedTick), eq(zoos.status, "open")))
    .groupBy(animals.type, animals.colorId)
    .orderBy(animals.type, animals.colorId);
  return { variants };
}

export async function readAnimalRecord(db: Sql, animalId: string): Promise<AnimalRecord> {
  const [animal] = await readRelatives(db, [animalId]);
  if (!animal) throw new RefusalError(refuse("unknown_animal", "There never was such an animal."));
  const forebears: Relative[] = [];
  let generation = [animal];
  for (let depth = 0; depth < GENERATIONS; depth++) {
    const parentIds = generation.flatMap(({ parent_a_id, parent_b_id }) => [parent_a_id ?? [], parent_b_id ?? []]);
    generation = await readRelatives(db, parentIds.flat());
    forebears.push(...generation);
  }
  return { ...animal, forebears, homes: await readHomes(db, animalId) };
}

type Relative = AnimalRecord["forebears"][number];

function readRelatives(db: Sql, animalIds: readonly string[]): Promise<Relative[]> {
  const { id, type, rarity, colorId, parentAId, parentBId, whereabouts, deathCause } = animals;
  const parents = { parent_a_id: parentAId, parent_b_id: parentBId };
  return db
    .select({ id, type, rarity, color_id: colorId, ...parents, whereabouts, death_cause: deathCause })
    .from(animals)
    .where(inArray(id, [...animalIds]));
}

async function readHomes(db: Sql, animalId: string): Promise<AnimalRecord["homes"]> {
  const home = { zoo_id: zoos.id, name: NAME_ON_THE_MAP };
  const first = await db
    .select({ ...home, since_tick: animals.bornTick, price: sql<null>`null` })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.birthZooId))
    .where(eq(animals.id, animalId));
  const openPrice = sql<number | null>`case when ${offers.reservedFor} is null then ${offers.price} end`;
  const later = await db
    .select({ ...home, since_tick: sql`${offers.closedTick}`.mapWith(Number), price: openPrice })
    .from(offers)
    .innerJoin(trades, eq(trades.offerId, offers.id))
    .innerJoin(zoos, eq(zoos.id, trades.buyerZooId))
    .where(and(eq(offers.animalId, animalId), eq(offers.status, "sold")))
    .orderBy(asc(offers.rank));
  return [...first, ...later];
}
