import { nativesOf } from "@builazoo/shared/catalog/species";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { median } from "@builazoo/shared/rules/market/prices";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import { DEFAULT_TUNING } from "../../server/src/bots/tuning.ts";
import { ownedBy, type Zoo } from "../../server/src/sim/zoo.ts";
import type { Arena } from "./arena.ts";

/** The world on one day, and its market since the survey before. */
export interface Survey {
  readonly day: number;
  readonly coins: { readonly bots: number; readonly players: number };
  readonly medianPurse: number;
  /** Bots that have no animal, or too little to feed them. */
  readonly bankrupt: number;
  /** How many animals there are of each rarity. */
  readonly rarities: readonly number[];
  readonly speciesAlive: number;
  /** Alive, or native to the region of some zoo's lab. */
  readonly speciesAtHand: number;
  /** Coins a day into purses (+) and out of them (−), by the ledger's reason. */
  readonly flows: Readonly<Record<string, number>>;
  readonly sales: readonly Trade[];
}

export type Trade = {
  readonly price: number;
  readonly rarity: number;
  readonly isBotSeller: boolean;
  /** Real minutes from listing, its wait in the queue included; null for a wanted order. */
  readonly minutes: number | null;
};

export async function survey(arena: Arena, sinceTick: number): Promise<Survey> {
  const [bots, players]: [Zoo[], Zoo[]] = [[], []];
  for (const open of arena.zoos.open) (open.identity.isBot ? bots : players).push(await open.read());
  const zoos = [...bots, ...players];
  const animals = zoos.flatMap(ownedBy);
  const alive = new Set(animals.map(({ type }) => type));
  const inLabs = zoos.flatMap(({ region }) => nativesOf(region).map(({ id }) => id));
  const coinsOf = (some: readonly Zoo[]): number => some.reduce((sum, { coins }) => sum + coins, 0);
  return {
    day: Math.round(arena.tick / TICKS_PER_DAY),
    coins: { bots: coinsOf(bots), players: coinsOf(players) },
    medianPurse: median(zoos.map(({ coins }) => coins)),
    bankrupt: bots.filter((zoo) => zoo.coins < DEFAULT_TUNING.reserve || ownedBy(zoo).length === 0).length,
    rarities: RARITIES.map((rarity) => animals.filter((animal) => animal.rarity === rarity).length),
    speciesAlive: alive.size,
    speciesAtHand: new Set([...alive, ...inLabs]).size,
    flows: await readFlows(arena, sinceTick),
    sales: await readTrades(arena, sinceTick),
  };
}

/** Coins that only pass from zoo to zoo are left out. */
async function readFlows({ db, tick }: Arena, sinceTick: number): Promise<Survey["flows"]> {
  const { rows } = await db.sql.execute<{ reason: string; coins: number }>(sql`
    select reason, sum(case when to_account = 'purse' then amount else -amount end)::float8 as coins from transfers
    where tick > ${sinceTick} and reason not in ('purchase', 'sale', 'deposit', 'refund')
    group by reason order by reason`);
  return Object.fromEntries(rows.map(({ reason, coins }) => [reason, (coins * TICKS_PER_DAY) / (tick - sinceTick)]));
}

async function readTrades({ db }: Arena, sinceTick: number): Promise<Trade[]> {
  const { rows } = await db.sql.execute<Trade>(sql`
    select d.price, rarity, is_bot as "isBotSeller", (d.tick - listed_tick)::float8 / ${TICKS_PER_HOUR} as minutes
    from deals d
    join hand_overs h on h.deal_id = d.id
    join animals on animals.id = h.animal_id
    join zoos on zoos.id = d.seller_zoo_id
    left join offers on offers.id = d.escrow_id
    where d.tick > ${sinceTick} and not is_private order by h.rank`);
  return rows;
}
