import type { Census } from "@builazoo/shared/protocol/answers";
import { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { ACTIVE_TICKS, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { and, count, eq, gt, isNull, or, type SQL } from "drizzle-orm";
import type { Database, Sql } from "../db/database.ts";
import { animals, zoos } from "../db/schema.ts";
import type { Strain } from "../sim/deliveries/contracts.ts";
import { readSales } from "./records.ts";

/** It changes slowly and reads every living animal, so a process keeps one reading for this long. */
export const SUPPLY_KEPT_TICKS = 5 * TICKS_PER_HOUR;

/** What lives in the active zoos. The others' animals are left out, since nobody would part with them. */
export interface Supply {
  readonly strains: readonly Strain[];
  readonly prices: GoingPrices;
}

type CountedStrain = Strain & { readonly count: number };

const readings = new WeakMap<Database, { readonly supply: Supply; readonly readAt: number }>();
const underWay = new WeakMap<Database, Promise<Supply>>();

/** Within a transaction, give that as `db`. Such a caller never waits for another's reading, which could deadlock. */
export async function readSupply(database: Database, tick: number, db: Sql = database.sql): Promise<Supply> {
  const last = readings.get(database);
  if (last && tick < last.readAt + SUPPLY_KEPT_TICKS) return last.supply;
  // Those who come meanwhile make do with the last reading.
  if (last) readings.set(database, { ...last, readAt: tick });
  if (db !== database.sql) return renewSupply(database, tick, db);
  const reading =
    underWay.get(database) ??
    renewSupply(database, tick, database.forHeavyReads).finally(() => underWay.delete(database));
  underWay.set(database, reading);
  return reading;
}

async function renewSupply(database: Database, tick: number, db: Sql): Promise<Supply> {
  // A bot is never away, but would look so after the server had been down.
  const strains = await countStrains(db, or(eq(zoos.isBot, true), gt(zoos.seenTick, tick - ACTIVE_TICKS)));
  const supply = { strains, prices: new GoingPrices(variantsAmong(strains), await readSales(db)) };
  readings.set(database, { supply, readAt: tick });
  return supply;
}

/** The living animals of the zoos on the map, eggs included, as of each zoo's last commit. */
export async function readCensus(db: Sql): Promise<Census> {
  return { variants: variantsAmong(await countStrains(db)) };
}

function countStrains(db: Sql, isCounted?: SQL): Promise<CountedStrain[]> {
  const { type, colorId, rarity } = animals;
  return db
    .select({ type, colorId, rarity, count: count() })
    .from(animals)
    .innerJoin(zoos, eq(zoos.id, animals.zooId))
    .where(and(isNull(animals.endedTick), eq(zoos.status, "open"), zoos.hasSite, isCounted))
    .groupBy(type, colorId, rarity)
    .orderBy(type, colorId, rarity);
}

function variantsAmong(strains: readonly CountedStrain[]): Census["variants"] {
  const variants = new Map<string, Census["variants"][number]>();
  for (const { type: species, colorId: color_id, count } of strains) {
    const key = `${species} ${color_id}`;
    variants.set(key, { species, color_id, count: count + (variants.get(key)?.count ?? 0) });
  }
  return [...variants.values()];
}
