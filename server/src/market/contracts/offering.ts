import { CONTRACT_TERMS, READY_PEN, STARTING_PURSE } from "@builazoo/shared/economy";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { OffersQuery } from "@builazoo/shared/protocol/queries";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { IDLE_TICKS, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { and, eq, gt, isNull } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import { animals, zoos } from "../../db/schema.ts";
import { applicantOf, renewContracts, type Strain, type Supply } from "../../sim/deliveries/contracts.ts";
import { diceFrom } from "../../sim/dice.ts";
import type { Zoo } from "../../sim/zoo.ts";
import type { World } from "../../world/world.ts";
import { browseOffers } from "../offers/browse.ts";
import { contracts } from "./table.ts";

/** Finding the strains reads every living animal, so one reading serves all the zoos of a process for this long. */
const READING_LASTS = 10 * TICKS_PER_HOUR;
/** About the stalls of a first view of the map, less what would leave a newcomer too little for a pen. */
const NEAREST_OFFERS = OffersQuery.parse({ sort: "nearest", limit: 24, max_price: STARTING_PURSE - READY_PEN.price });

const readings = new WeakMap<Database, { readonly tick: number; readonly alive: readonly Strain[] }>();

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
  const latest = readings.get(db);
  if (latest && tick < latest.tick + READING_LASTS) return latest.alive;
  const { type, colorId, rarity } = animals;
  const alive = await db.sql
    .selectDistinct({ type, colorId, rarity })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .where(and(isNull(animals.endedTick), eq(zoos.status, "open"), gt(zoos.seenTick, tick - IDLE_TICKS)))
    .orderBy(type, colorId, rarity);
  readings.set(db, { tick, alive });
  return alive;
}

/** The cheapest offer of each species, cheapest first. A player's dear one is left out, or a friend could set the pay. */
async function onSaleNear(db: Sql, zoo: Zoo): Promise<Supply["onSale"]> {
  const { items } = await browseOffers(db, { id: zoo.id, ...zoo.position }, NEAREST_OFFERS);
  const offers = items
    .filter(({ animal }) => !unfitnessOf(applicantOf(zoo, animal)))
    .filter(({ price, seller }) => seller.is_bot || price <= CONTRACT_TERMS.species.coins)
    .map(({ price, animal }) => ({ type: animal.type, price }))
    .sort((a, b) => a.price - b.price);
  return offers.filter((offer) => offer === offers.find(({ type }) => type === offer.type));
}
