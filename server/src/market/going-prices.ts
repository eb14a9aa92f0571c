import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { SpeciesPrices } from "@builazoo/shared/protocol/market";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import type { Database, Sql } from "../db/database.ts";
import { readSales } from "./records.ts";
import { readSupply } from "./supply.ts";

const SALES_CHARTED = 100;

/** Within a transaction, give that as `db`. */
export async function readGoingPrices(database: Database, tick: number, db?: Sql): Promise<GoingPrices> {
  return (await readSupply(database, tick, db)).prices;
}

export async function readSpeciesPrices(db: Sql, prices: GoingPrices, species: SpeciesId): Promise<SpeciesPrices> {
  const sales = await readSales(db, SALES_CHARTED, species);
  const variants = prices.demandsFor(species).map((demand, color_id) => ({
    color_id,
    ...demand,
    going_prices: RARITIES.map((rarity) => prices.ofVariant(species, color_id, rarity)),
  }));
  return { level: prices.levelOf(species), sales: sales.reverse(), variants };
}
