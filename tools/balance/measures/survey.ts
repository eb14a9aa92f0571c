import { RARITIES, type Rarity } from "@builazoo/shared/rules/animals/animal";
import { median } from "@builazoo/shared/rules/market/prices";
import { sql } from "drizzle-orm";
import { DEFAULT_TUNING } from "../../../server/src/bots/tuning.ts";
import { readCensus } from "../../../server/src/market/supply.ts";
import { ownedBy, type Zoo } from "../../../server/src/sim/zoo.ts";
import { type Arena, DAY, HOUR } from "../arena.ts";
import type { Flows } from "./books.ts";

/** The world at the end of a day, and what happened in that day. */
export interface Survey {
  readonly day: number;
  readonly coins: { readonly bots: number; readonly players: number };
  readonly medianPurse: { readonly bots: number; readonly players: number };
  /** Bots that have no animal, or less than the coins that they mean to keep. */
  readonly bankrupt: number;
  /** How many animals there are of each rarity. */
  readonly rarities: readonly number[];
  readonly speciesAlive: number;
  /** Coins that only pass from zoo to zoo are left out. */
  readonly flows: Flows;
  readonly sales: readonly Trade[];
}

/** An open sale from one zoo to another. */
export interface Trade {
  readonly price: number;
  readonly rarity: Rarity;
  /** How many of its variant there were, within the hour before. */
  readonly alive: number;
}

/** One for each real day until `lastTick`, and one for what is left. */
export async function surveyDaily(
  arena: Arena,
  lastTick: number,
  onSurvey: (survey: Survey) => void,
): Promise<Survey[]> {
  const surveys: Survey[] = [];
  while (arena.tick < lastTick) {
    const [since, until] = [arena.tick, Math.min(lastTick, arena.tick + DAY)];
    const sales: Trade[] = [];
    while (arena.tick < until) sales.push(...(await watchSales(arena, Math.min(HOUR, until - arena.tick))));
    const survey = { ...(await lookAround(arena)), flows: await readFlows(arena, since), sales };
    surveys.push(survey);
    onSurvey(survey);
  }
  return surveys;
}

async function lookAround(arena: Arena): Promise<Omit<Survey, "flows" | "sales">> {
  const [bots, players]: [Zoo[], Zoo[]] = [[], []];
  for (const open of arena.zoos.open) (open.identity.isBot ? bots : players).push(await open.read());
  const animals = [...bots, ...players].flatMap(ownedBy);
  const ofPurses = (figure: (purses: number[]) => number): Survey["coins"] => ({
    bots: figure(bots.map(({ coins }) => coins)),
    players: figure(players.map(({ coins }) => coins)),
  });
  return {
    day: arena.day,
    coins: ofPurses((purses) => purses.reduce((sum, coins) => sum + coins, 0)),
    medianPurse: ofPurses(median),
    bankrupt: bots.filter((zoo) => zoo.coins < DEFAULT_TUNING.reserve || ownedBy(zoo).length === 0).length,
    rarities: RARITIES.map((rarity) => animals.filter((animal) => animal.rarity === rarity).length),
    speciesAlive: new Set(animals.map(({ type }) => type)).size,
  };
}

async function watchSales(arena: Arena, ticks: number): Promise<Trade[]> {
  const [since, { variants }] = [arena.tick, await readCensus(arena.db.sql)];
  await arena.wait(ticks);
  const { rows } = await arena.db.sql.execute<{ price: number; rarity: Rarity; species: string; color_id: number }>(sql`
    select price, rarity, species, color_id from hand_overs
    join deals on deals.id = hand_overs.deal_id
    join animals on animals.id = animal_id
    where hand_overs.tick >= ${since} and hand_overs.tick < ${arena.tick} and seller = 'zoo' and buyer = 'zoo' and not is_private
    order by rank`);
  return rows.map(({ price, rarity, species, color_id }) => {
    // A variant that has appeared since the count has at least the one that was sold.
    const alive = variants.find((variant) => variant.species === species && variant.color_id === color_id)?.count ?? 1;
    return { price, rarity, alive };
  });
}

async function readFlows({ db }: Arena, sinceTick: number): Promise<Flows> {
  const { rows } = await db.sql.execute<{ reason: string; coins: number }>(sql`
    select reason, sum(case when to_account = 'purse' then amount else -amount end)::float8 as coins from transfers
    where tick > ${sinceTick} and reason not in ('purchase', 'sale', 'deposit', 'refund')
    group by reason order by reason`);
  return Object.fromEntries(rows.map(({ reason, coins }) => [reason, coins]));
}
