import { PROBATION } from "@builazoo/shared/economy";
import { type Allowance, isOnProbation } from "@builazoo/shared/rules/market/favours";
import { startOfWeek, weekOf } from "@builazoo/shared/rules/time";
import { eq, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { zoos } from "../../db/schema.ts";

export type Allowances = (zooId: string) => Allowance;

/** A sale turns a pledge into a favour in one commit, so this one statement counts it once. */
const GIVEN = sql<number>`(select coalesce(sum(coins), 0)::integer from (
  select coins from favours where from_zoo_id = zoos.id
  union all
  select favour from offers
  where seller_zoo_id = zoos.id and status = 'open' and id is distinct from ${parameter("repricedId")}
  union all
  select favour from wanted where buyer_zoo_id = zoos.id and status = 'open' and favour > 0
  union all
  select favour from proposals where from_zoo_id = zoos.id and status = 'open'
) as given)`;

const RECEIVED = sql<number>`(select coalesce(sum(coins), 0)::integer from favours
  where to_zoo_id = zoos.id and tick >= ${parameter("weekStart")})`;

const favoursOf = prepared("favours_of", (db) =>
  db
    .select({ id: zoos.id, renown: zoos.renown, given: GIVEN, received: RECEIVED })
    .from(zoos)
    .where(sql`${zoos.id} = any(${parameter("zooIds")}::uuid[])`),
);

export async function readProbation(db: Sql, zooId: string): Promise<boolean> {
  const rows = await db.select({ renown: zoos.renown }).from(zoos).where(eq(zoos.id, zooId));
  return rows.some(({ renown }) => isOnProbation(renown));
}

/** What its open offers, orders and proposals have pledged counts as given, but for the offer that is being repriced. */
export async function readAllowances(
  db: Sql,
  zooIds: readonly string[],
  tick: number,
  repricedId?: string,
): Promise<Allowances> {
  const rows = await favoursOf(db).execute({
    zooIds,
    weekStart: startOfWeek(weekOf(tick)),
    repricedId: repricedId ?? null,
  });
  return (zooId) => {
    const zoo = rows.find(({ id }) => id === zooId);
    if (!zoo) throw new Error(`The allowance of zoo ${zooId} was not read`);
    return {
      can_give: isOnProbation(zoo.renown) ? Math.max(0, PROBATION.gives - zoo.given) : null,
      can_receive: Math.max(0, PROBATION.receivesAWeek - zoo.received),
    };
  };
}
