import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { type AnimalRecord, YOUNG_SHOWN } from "@builazoo/shared/protocol/answers";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { RECENT_SALES, type Sale } from "@builazoo/shared/rules/market/prices";
import { and, asc, desc, eq, inArray, isNotNull, not, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { animals, deals, handOvers, zoos } from "../db/schema.ts";
import { NAME_ON_THE_MAP } from "../world/addresses.ts";
import { matings } from "./studs/table.ts";

// What anyone may look up of the market's past and of the world's animals.

const GENERATIONS = 3;

/** Latest first. A reserved sale is a private matter, and sets no price; nor does what a city pays. */
export function readSales(db: Sql, limit = RECENT_SALES, species?: SpeciesId): Promise<Sale[]> {
  const { tick, value } = handOvers;
  const genes = { species: handOvers.species, color_id: animals.colorId, rarity: animals.rarity };
  const isBetweenZoos = and(eq(deals.seller, "zoo"), eq(deals.buyer, "zoo"));
  return db
    .select({ tick, ...genes, price: deals.price, value })
    .from(handOvers)
    .innerJoin(deals, eq(deals.id, handOvers.dealId))
    .innerJoin(animals, eq(animals.id, handOvers.animalId))
    .where(and(isBetweenZoos, not(deals.isPrivate), species && eq(handOvers.species, species)))
    .orderBy(desc(tick), desc(handOvers.rank))
    .limit(limit);
}

export async function readAnimalRecord(db: Sql, animalId: string, readerZooId: string): Promise<AnimalRecord> {
  const [animal] = await readRelatives(db, eq(animals.id, animalId), readerZooId);
  if (!animal) throw new RefusalError(refuse("unknown_animal", "There never was such an animal."));
  const forebears: Relative[] = [];
  let generation = [animal];
  for (let depth = 0; depth < GENERATIONS; depth++) {
    const parentIds = generation.flatMap(({ parent_a_id, parent_b_id }) => [parent_a_id ?? [], parent_b_id ?? []]);
    generation = await readRelatives(db, inArray(animals.id, parentIds.flat()), readerZooId);
    forebears.push(...generation);
  }
  return {
    ...animal,
    stud_zoo: await readStudZoo(db, animalId),
    forebears,
    young: await readRelatives(db, or(eq(animals.parentAId, animalId), eq(animals.parentBId, animalId)), readerZooId),
    homes: await readHomes(db, animalId),
    destination: await readDestination(db, animalId),
  };
}

async function readStudZoo(db: Sql, babyId: string): Promise<AnimalRecord["stud_zoo"]> {
  const [zoo] = await db
    .select({ zoo_id: zoos.id, name: NAME_ON_THE_MAP })
    .from(matings)
    .innerJoin(zoos, eq(zoos.id, matings.studZooId))
    .where(eq(matings.babyId, babyId));
  return zoo ?? null;
}

async function readDestination(db: Sql, animalId: string): Promise<AnimalRecord["destination"]> {
  const [delivery] = await db
    .select({ destination: handOvers.destination })
    .from(handOvers)
    .where(and(eq(handOvers.animalId, animalId), isNotNull(handOvers.destination)));
  return delivery?.destination ?? null;
}

type Relative = AnimalRecord["forebears"][number];

/** Newest first. */
function readRelatives(db: Sql, condition: SQL | undefined, readerZooId: string): Promise<Relative[]> {
  const { id, type, rarity, colorId, parentAId, parentBId, whereabouts, deathCause } = animals;
  const parents = { parent_a_id: parentAId, parent_b_id: parentBId };
  const name = sql<string | null>`case when ${animals.zooId} = ${readerZooId} then ${animals.name} end`;
  return db
    .select({ id, name, type, rarity, color_id: colorId, ...parents, whereabouts, death_cause: deathCause })
    .from(animals)
    .where(condition)
    .orderBy(desc(animals.bornTick), id)
    .limit(YOUNG_SHOWN);
}

async function readHomes(db: Sql, animalId: string): Promise<AnimalRecord["homes"]> {
  const home = { zoo_id: zoos.id, name: NAME_ON_THE_MAP };
  const first = await db
    .select({ ...home, since_tick: animals.bornTick, price: sql<null>`null` })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.birthZooId))
    .where(eq(animals.id, animalId));
  const openPrice = sql<number | null>`case when not ${deals.isPrivate} then ${deals.price} end`;
  const later = await db
    .select({ ...home, since_tick: handOvers.tick, price: openPrice })
    .from(handOvers)
    .innerJoin(deals, eq(deals.id, handOvers.dealId))
    .innerJoin(zoos, eq(zoos.id, handOvers.toZooId))
    // The society's founders begin in the zoos that win them.
    .where(and(eq(handOvers.animalId, animalId), isNotNull(handOvers.fromZooId)))
    .orderBy(asc(handOvers.rank));
  return [...first, ...later];
}
