import type { SpeciesId } from "@builazoo/shared/catalog/species";
import { CONTRACT_TERMS, CONTRACTS } from "@builazoo/shared/economy";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { OffersQuery } from "@builazoo/shared/protocol/queries";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { IDLE_TICKS, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { and, count, eq, gt, isNull } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import { animals, zoos } from "../../db/schema.ts";
import { applicantOf, renewContracts, type Strain } from "../../sim/deliveries/contracts.ts";
import { diceFrom } from "../../sim/dice.ts";
import type { Zoo } from "../../sim/zoo.ts";
import type { World } from "../../world/world.ts";
import { browseOffers } from "../offers/browse.ts";
import { contracts } from "./table.ts";

/** Counting reads every living animal, so one count serves all the zoos of a process for this long. */
const COUNT_LASTS = 10 * TICKS_PER_HOUR;
/** About as many offers as the stalls of a first view of the map have. */
const NEAREST_OFFERS = OffersQuery.parse({ sort: "nearest", limit: 20 });

const counts = new WeakMap<Database, { readonly tick: number; readonly alive: readonly Strain[] }>();

/** Brings a zoo's contracts up to its tick. The commit of the events records them. */
export async function offerContracts(db: Database, world: World, zoo: Zoo): Promise<ZooEvent[]> {
  return renewContracts(zoo, {
    alive: await aliveAt(db, zoo.worldTick),
    onSale: zoo.nextContractAt === null ? await onSaleNear(db.sql, zoo) : [],
    diceFor: (tick) => diceFrom(world.seedFor(`contract of ${zoo.id} at ${tick}`)),
  });
}

export async function recordContracts(tx: Sql, zooId: string, offered: readonly Contract[]): Promise<void> {
  await tx.insert(contracts).values(
    offered.map(({ id, kind, species, coins, renown, city, ...terms }) => ({
      ...{ id, zooId, kind, species, coins, renown },
      colorId: terms.color_id,
      leastRarity: terms.least_rarity,
      city: city.name,
      offeredTick: terms.offered_at,
      expiresTick: terms.expires_at,
    })),
  );
}

/** An idle zoo's animals are left out, since nobody would part with them. */
async function aliveAt(db: Database, tick: number): Promise<readonly Strain[]> {
  const latest = counts.get(db);
  if (latest && tick < latest.tick + COUNT_LASTS) return latest.alive;
  const { type, colorId, rarity } = animals;
  const alive = await db.sql
    .select({ type, colorId, rarity, count: count() })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .where(and(isNull(animals.endedTick), eq(zoos.status, "open"), gt(zoos.seenTick, tick - IDLE_TICKS)))
    .groupBy(type, colorId, rarity)
    .orderBy(type, colorId, rarity);
  counts.set(db, { tick, alive });
  return alive;
}

/** Those that pay, nearest first. One with a second offer comes before the rest, in case somebody buys the first. */
async function onSaleNear(db: Sql, zoo: Zoo): Promise<SpeciesId[]> {
  const { items } = await browseOffers(db, { id: zoo.id, ...zoo.position }, NEAREST_OFFERS);
  const species = items
    .filter(
      ({ price, animal }) =>
        price < CONTRACT_TERMS.species.coins * (1 - CONTRACTS.spread) && !unfitnessOf(applicantOf(zoo, animal)),
    )
    .map(({ animal }) => animal.type);
  return [...new Set([...species.filter((type, place) => species.lastIndexOf(type) > place), ...species])];
}
