import { CONTRACT_TERMS, READY_PEN, STARTING_PURSE } from "@builazoo/shared/economy";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { OffersQuery } from "@builazoo/shared/protocol/queries";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import type { Database, Sql } from "../../db/database.ts";
import { applicantOf, type CityKnowledge, renewContracts } from "../../sim/deliveries/contracts.ts";
import { diceFrom } from "../../sim/dice.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { isInFirstView } from "../../world/sites.ts";
import type { World } from "../../world/world.ts";
import { browseOffers } from "../offers/browse.ts";
import { readSupply } from "../supply.ts";
import { contracts } from "./table.ts";

/** About the stalls of a first view of the map, less what would leave a newcomer too little for a pen. */
const NEAREST_OFFERS = OffersQuery.parse({ sort: "nearest", limit: 24, max_price: STARTING_PURSE - READY_PEN.price });

/** Brings a zoo's contracts up to its tick. The commit of the events records them. */
export async function offerContracts(db: Database, world: World, zoo: Zoo): Promise<ZooEvent[]> {
  return renewContracts(zoo, {
    alive: (await readSupply(db, zoo.worldTick)).strains,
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

/**
 * An offer of each species: first those in the first view of the map, and then the cheapest. A player's dear one is left
 * out, or a friend could set the pay.
 */
async function onSaleNear(db: Sql, zoo: Zoo): Promise<CityKnowledge["onSale"]> {
  const { items } = await browseOffers(db, { id: zoo.id, ...zoo.position }, NEAREST_OFFERS);
  const offers = items
    .filter(({ animal }) => !unfitnessOf(applicantOf(zoo, animal)))
    .filter(({ price, seller }) => seller.is_bot || price <= CONTRACT_TERMS.species.coins)
    .map(({ price, animal, seller }) => ({
      type: animal.type,
      price,
      isFar: !isInFirstView(seller.position, zoo.position),
    }))
    .sort((a, b) => Number(a.isFar) - Number(b.isFar) || a.price - b.price);
  return offers.filter((offer) => offer === offers.find(({ type }) => type === offer.type));
}
