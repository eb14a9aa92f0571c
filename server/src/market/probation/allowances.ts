import { PROBATION } from "@builazoo/shared/economy";
import { type Allowance, isOnProbation } from "@builazoo/shared/rules/market/favours";
import { TICKS_PER_REAL_WEEK, weekOf } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";

export type Allowances = (zooId: string) => Allowance;

export function weekStartOf(tick: number): number {
  return weekOf(tick) * TICKS_PER_REAL_WEEK;
}

/**
 * What these zoos can still give and receive. The favours pledged by open offers and orders count as given, but for the
 * offer that is being repriced. A sale turns a pledge into a favour in one commit, so this one statement counts it once.
 */
export async function readAllowances(
  db: Sql,
  zooIds: readonly string[],
  tick: number,
  repricedId?: string,
): Promise<Allowances> {
  const { rows } = await db.execute<{ id: string; renown: number; given: number; received: number }>(sql`
    select z.id, z.renown,
      (select coalesce(sum(coins), 0) from (
        select coins from favours where from_zoo_id = z.id
        union all
        select favour from offers
        where seller_zoo_id = z.id and status = 'open' and id is distinct from ${repricedId ?? null}
        union all
        select favour from wanted where buyer_zoo_id = z.id and status = 'open' and favour > 0
      ) as given)::integer as given,
      (select coalesce(sum(coins), 0) from favours where to_zoo_id = z.id and tick >= ${weekStartOf(tick)})::integer as received
    from zoos z where z.id = any(${sql.param(zooIds)}::uuid[])`);
  return (zooId) => {
    const zoo = rows.find(({ id }) => id === zooId);
    if (!zoo) throw new Error(`The allowance of zoo ${zooId} was not read`);
    return {
      can_give: isOnProbation(zoo.renown) ? Math.max(0, PROBATION.gives - zoo.given) : null,
      can_receive: Math.max(0, PROBATION.receivesAWeek - zoo.received),
    };
  };
}
