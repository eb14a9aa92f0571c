import { nativesOf } from "@builazoo/shared/catalog/species";
import type { PageQuery } from "@builazoo/shared/protocol/queries";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { ReserveJson, ResidentJson } from "@builazoo/shared/protocol/reserves";
import { trophyFor } from "@builazoo/shared/rules/market/reserves";
import { endOfWeek } from "@builazoo/shared/rules/time";
import { and, type Column, count, desc, eq, lt, lte, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { animals } from "../../db/schema.ts";
import { nameOnTheMapOf } from "../../world/addresses.ts";
import { given, type Page } from "../paging.ts";
import { reserves, reserveResidents as residents } from "./table.ts";

/** Latest first, each with what one zoo has brought to it. */
export async function browseReserves(db: Sql, zooId: string, { limit, cursor }: PageQuery): Promise<Page<ReserveJson>> {
  const ownSum = (term: Column): SQL<number> => sql`coalesce(sum(${term}), 0)::int`;
  const rows = await db
    .select({
      reserve: reserves,
      mine: { animals: count(residents.animalId), points: ownSum(residents.points), renown: ownSum(residents.renown) },
    })
    .from(reserves)
    .leftJoin(residents, and(eq(residents.zooId, zooId), eq(residents.week, reserves.week)))
    .where(given(cursor, (week) => lt(reserves.week, sql`${week}::bigint`)))
    .groupBy(reserves.week)
    .orderBy(desc(reserves.week))
    .limit(limit + 1);
  const items = rows.slice(0, limit).map(({ reserve, mine }): ReserveJson => {
    const { week, biome, x, y, points, goal } = reserve;
    return {
      ...{ week, biome },
      species: nativesOf(biome).map(({ id }) => id),
      position: { x, y },
      ends_at: endOfWeek(week),
      progress: { points, goal, animals: reserve.animals, zoos: reserve.zoos },
      mine: { ...mine, trophy: trophyFor(reserve, mine.points) },
    };
  });
  return { items, next: rows.length > limit ? (items.at(-1)?.week ?? null) : null };
}

/** Those that have arrived, latest first. */
export async function browseResidents(
  db: Sql,
  week: number,
  tick: number,
  { limit, cursor }: PageQuery,
): Promise<Page<ResidentJson>> {
  if ((await db.$count(reserves, eq(reserves.week, week))) === 0) {
    throw new RefusalError(refuse("not_found", "That week has no reserve."));
  }
  const { id, type, rarity, colorId, name } = animals;
  const rows = await db
    .select({
      ...{ id, type, rarity, color_id: colorId, name },
      breeder: creditTo(animals.birthZooId),
      sender: creditTo(residents.zooId),
      points: residents.points,
      arrived_at: residents.arrivalTick,
      adult_at: residents.adultTick,
      rank: residents.rank,
    })
    .from(residents)
    .innerJoin(animals, eq(animals.id, residents.animalId))
    .where(
      and(
        eq(residents.week, week),
        lte(residents.arrivalTick, tick),
        given(cursor, (rank) => lt(residents.rank, rank)),
      ),
    )
    .orderBy(desc(residents.rank))
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  return {
    items: page.map(({ rank: _, ...resident }) => resident),
    next: rows.length > limit ? (page.at(-1)?.rank ?? null) : null,
  };
}

function creditTo(zooId: Column): { zoo_id: SQL<string>; name: SQL<string | null> } {
  return { zoo_id: sql`${zooId}`, name: nameOnTheMapOf(zooId) };
}
