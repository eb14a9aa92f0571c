import type { Point } from "@builazoo/shared/rules/map/geography";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { and, eq, inArray, max, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { parameter, prepared } from "../db/prepared.ts";
import { bots, zoos } from "../db/schema.ts";
import { offers } from "../market/offers/table.ts";
import { isInFirstView } from "../world/sites.ts";

/** A player's order or proposal that has waited this long is put to the bots again. */
export const OVERDUE_TICKS = 5 * TICKS_PER_HOUR;

/** The signs round a player who is looking are checked this often, and may stay still this long: under a minute in all. */
export const SIGNS = { checkEveryTicks: 15, stillTicks: 40 };

const AFTER = sql`${parameter("after")}::bigint`;
const UP_TO = sql`${parameter("upTo")}::bigint`;

const CONCERNED = sql`(
  select animals.zoo_id from wanted
  join zoos buyer on buyer.id = wanted.buyer_zoo_id and not buyer.is_bot
  join animals on animals.type = wanted.species and animals.ended_tick is null
  where wanted.status = 'open' and (
    posted_tick > ${AFTER} and posted_tick <= ${UP_TO}
    or posted_tick > ${AFTER} - ${OVERDUE_TICKS} and posted_tick <= ${UP_TO} - ${OVERDUE_TICKS}
  )
  union all
  select to_zoo_id from proposals
  where status = 'open' and (
    sent_tick > ${AFTER} and sent_tick <= ${UP_TO}
    or sent_tick > ${AFTER} - ${OVERDUE_TICKS} and sent_tick <= ${UP_TO} - ${OVERDUE_TICKS}
  )
  union all
  select from_zoo_id from hand_overs
  join zoos buyer on buyer.id = to_zoo_id and not buyer.is_bot
  where tick > ${AFTER} and tick <= ${UP_TO}
  union all (
    select zoo_id from bots
    join zoos on zoos.id = bots.zoo_id and zoos.status = 'open'
    join purses using (zoo_id)
    where personality = 'trader'
    order by purses.coins desc, number
    limit (
      select count(distinct seller_zoo_id) from offers
      join zoos seller on seller.id = offers.seller_zoo_id and not seller.is_bot
      where offers.status = 'open' and priced_tick > ${AFTER} and priced_tick <= ${UP_TO}
    )
  )
)`;

const concernedBots = prepared("call_bots", (db) =>
  db
    .update(bots)
    .set({ wakeTick: sql`least(${bots.wakeTick}, ${UP_TO})` })
    .where(inArray(bots.zooId, CONCERNED)),
);

/**
 * Brings forward the turns of the bots that players' doings between two ticks concern, so that a market of slow bots
 * still answers within minutes: those that have a wanted species, were sent a proposal or were bought from, and a trader
 * for each offer.
 */
export async function callBots(db: Sql, after: number, upTo: number): Promise<void> {
  await concernedBots(db).execute({ after, upTo });
}

const SIGN_CHANGED_TICK = max(offers.pricedTick).mapWith(Number);

const botsSigns = prepared("bots_signs", (db) =>
  db
    .select({ id: zoos.id, x: zoos.x, y: zoos.y, changedTick: SIGN_CHANGED_TICK })
    .from(bots)
    .innerJoin(zoos, eq(zoos.id, bots.zooId))
    .innerJoin(offers, and(eq(offers.sellerZooId, zoos.id), sql`${offers.status} = 'open'`))
    .groupBy(zoos.id)
    .orderBy(SIGN_CHANGED_TICK, zoos.id),
);

/** Where no sign in a player's first view has changed lately, brings forward the bot whose sign is the oldest. */
export async function callNeighbours(db: Sql, players: readonly Point[], tick: number): Promise<void> {
  if (players.length === 0) return;
  const signs = await botsSigns(db).execute();
  const called = players.flatMap((player) => {
    const inView = signs.filter((sign) => isInFirstView(sign, player));
    const isStill = inView.every((sign) => sign.changedTick <= tick - SIGNS.stillTicks);
    return (isStill && inView[0]?.id) || [];
  });
  if (called.length > 0)
    await db
      .update(bots)
      .set({ wakeTick: tick })
      .where(inArray(bots.zooId, [...new Set(called)]));
}
