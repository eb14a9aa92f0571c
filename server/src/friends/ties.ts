import { FRIEND_LIMITS, type Friend, type Friends } from "@builazoo/shared/protocol/friends";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, asc, eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { ties, zoos } from "../db/schema.ts";
import { ADDRESS, addressOf } from "../world/addresses.ts";
import { findAddressee } from "../world/ties.ts";

export type TieKind = typeof ties.$inferSelect.kind;

const LIMITS: Readonly<Record<TieKind, number>> = { follow: FRIEND_LIMITS.followed, block: FRIEND_LIMITS.blocked };
const ITEMS_SHOWN = 3;

const IS_IN_THE_GAME = and(eq(zoos.id, ties.otherZooId), eq(zoos.status, "open"));

/** The caller has locked the zoo. Following a zoo ends a block of it, and the other way round. */
export async function addTie(tx: Sql, zooId: string, otherZooId: string, kind: TieKind): Promise<void> {
  if (otherZooId === zooId) throw new RefusalError(refuse("invalid_request", "That is your own zoo."));
  if (!(await findAddressee(tx, otherZooId, zooId))) throw new RefusalError(refuse("unknown_zoo"));
  await tx
    .insert(ties)
    .values({ zooId, otherZooId, kind })
    .onConflictDoUpdate({ target: [ties.zooId, ties.otherZooId], set: { kind } });
  const { length } = await tx
    .select({ id: zoos.id })
    .from(ties)
    .innerJoin(zoos, IS_IN_THE_GAME)
    .where(and(eq(ties.zooId, zooId), eq(ties.kind, kind)));
  if (length > LIMITS[kind])
    throw new RefusalError(refuse("list_full", `A zoo can ${kind} at most ${LIMITS[kind]} others.`));
}

export async function removeTie(db: Sql, zooId: string, otherZooId: string, kind: TieKind): Promise<void> {
  await db.delete(ties).where(and(eq(ties.zooId, zooId), eq(ties.otherZooId, otherZooId), eq(ties.kind, kind)));
}

/** By name. */
export async function readFriends(db: Sql, zooId: string): Promise<Friends> {
  const listOf = <Item>(query: ReturnType<typeof sql>) =>
    sql<
      Item[]
    >`(select coalesce(json_agg(item), '[]') from (${query} limit ${ITEMS_SHOWN}) item where ${ties.kind} = 'follow')`;
  const offers = listOf<Friend["offers"][number]>(sql`
    select o.id, o.price, o.priced_tick as tick, o.species, a.color_id, a.rarity from offers o join animals a on a.id = o.animal_id
    where o.seller_zoo_id = ${zoos.id} and o.status = 'open' and coalesce(o.reserved_for, ${zooId}) = ${zooId}
    order by o.rank desc`);
  const births = listOf<Friend["births"][number]>(sql`
    select id as animal_id, type as species, color_id, rarity, born_tick as tick from animals
    where zoo_id = ${zoos.id} and birth_zoo_id = zoo_id and parent_a_id is not null and ended_tick is null
    order by born_tick desc`);
  const rows = await db
    .select({ kind: ties.kind, zoo: ADDRESS, offers, births })
    .from(ties)
    .innerJoin(zoos, IS_IN_THE_GAME)
    .where(eq(ties.zooId, zooId))
    .orderBy(asc(zoos.searchName));
  const ofKind = (kind: TieKind): Friend[] =>
    rows.filter((row) => row.kind === kind).map(({ zoo, offers, births }) => ({ zoo: addressOf(zoo), offers, births }));
  return { followed: ofKind("follow"), blocked: ofKind("block").map(({ zoo }) => zoo) };
}
