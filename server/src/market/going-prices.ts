import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { SpeciesPrices } from "@builazoo/shared/protocol/market";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Database, Sql } from "../db/database.ts";
import { readCensus, readSales } from "./records.ts";

/** Prices move slowly and a census is dear, so a process keeps one reading for this long. */
export const PRICES_KEPT_TICKS = 5 * TICKS_PER_HOUR;
const SALES_CHARTED = 100;

const readings = new WeakMap<Database, { readonly prices: GoingPrices; readonly readAt: number }>();

/** Within a transaction, give that as `db`. Callers never wait for each other's reading, which could deadlock there. */
export async function readGoingPrices(database: Database, tick: number, db: Sql = database.sql): Promise<GoingPrices> {
  const last = readings.get(database);
  if (last && tick < last.readAt + PRICES_KEPT_TICKS) return last.prices;
  // Those who come meanwhile make do with the last reading.
  if (last) readings.set(database, { ...last, readAt: tick });
  const prices = new GoingPrices((await readCensus(db)).variants, await readSales(db));
  readings.set(database, { prices, readAt: tick });
  return prices;
}

export async function readSpeciesPrices(database: Database, tick: number, species: SpeciesId): Promise<SpeciesPrices> {
  const prices = await readGoingPrices(database, tick);
  const sales = await readSales(database.sql, SALES_CHARTED, species);
  const variants = prices.demandsFor(species).map((demand, color_id) => ({
    color_id,
    ...demand,
    going_prices: RARITIES.map((rarity) => prices.ofVariant(species, color_id, rarity)),
  }));
  return { level: prices.levelOf(species), sales: sales.reverse(), variants };
}
