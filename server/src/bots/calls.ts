import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";

/** A player's order that has waited this long is put to the bots again. */
export const OVERDUE_TICKS = 5 * TICKS_PER_HOUR;

/**
 * Brings forward the turns of the bots that players' doings between two ticks concern, so that a market of slow bots
 * still answers within minutes: those that have a wanted species, those that were bought from, and a trader an offer.
 */
export async function callBots(db: Sql, after: number, upTo: number): Promise<void> {
  await db.execute(sql`
    update bots set wake_tick = least(wake_tick, ${upTo}) where zoo_id in (
      select animals.zoo_id from wanted
      join zoos buyer on buyer.id = wanted.buyer_zoo_id and not buyer.is_bot
      join animals on animals.type = wanted.species and animals.ended_tick is null
      where wanted.status = 'open' and (
        posted_tick > ${after} and posted_tick <= ${upTo}
        or posted_tick > ${after - OVERDUE_TICKS} and posted_tick <= ${upTo - OVERDUE_TICKS}
      )
      union all
      select from_zoo_id from hand_overs
      join zoos buyer on buyer.id = to_zoo_id and not buyer.is_bot
      where tick > ${after} and tick <= ${upTo}
      union all (
        select zoo_id from bots
        join zoos on zoos.id = bots.zoo_id and zoos.status = 'open'
        where personality = 'trader'
        order by bots.wake_tick, number
        limit (
          select count(distinct seller_zoo_id) from offers
          join zoos seller on seller.id = offers.seller_zoo_id and not seller.is_bot
          where offers.status = 'open' and priced_tick > ${after} and priced_tick <= ${upTo}
        )
      )
    )`);
}
