import type { ContractPrices } from "@builazoo/shared/protocol/contracts";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import type { Sql } from "../../db/database.ts";
import { browseOffers, type Viewer } from "./browse.ts";

/** Enough to see past a few eggs and weak animals. */
const OFFERS_READ = 10;

/** For each contract, the price of the cheapest offer that could fill it at once. */
export async function readContractPrices(
  db: Sql,
  viewer: Viewer,
  contracts: readonly Contract[],
): Promise<ContractPrices> {
  const prices: ContractPrices["prices"] = {};
  for (const contract of contracts) {
    // No bought animal fills a breeding contract.
    prices[contract.id] = contract.kind === "breeding" ? null : await cheapestFor(db, viewer, contract);
  }
  return { prices };
}

async function cheapestFor(db: Sql, viewer: Viewer, contract: Contract): Promise<number | null> {
  const { species, color_id, least_rarity } = contract;
  const search = { species, color_id: color_id ?? undefined, least_rarity };
  const { items } = await browseOffers(db, viewer, { ...search, sort: "cheapest", limit: OFFERS_READ });
  return items.find(({ animal }) => !unfitnessOf({ ...animal, stage: stageOf(animal) }))?.price ?? null;
}
