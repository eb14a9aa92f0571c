import { clearingFor } from "@builazoo/shared/rules/map/clearings";
import { biomeOfWeek, goalFor, isComplete, RESERVES_ON_MAP } from "@builazoo/shared/rules/market/reserves";
import { ACTIVE_TICKS, TICKS_PER_DAY, weekOf } from "@builazoo/shared/rules/time";
import { and, count, desc, eq, gt, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { zoos } from "../../db/schema.ts";
import { readMapSeed } from "../../world/world.ts";
import { reserves } from "./table.ts";

export type Reserve = typeof reserves.$inferSelect;

/**
 * This week's reserve, which the first to ask for it opens. Until it is full, its goal rises once a game day with the
 * active zoos, so that those who join during the week find places too.
 */
export async function currentReserve(db: Sql, tick: number): Promise<Reserve> {
  const week = weekOf(tick);
  const [known] = await db.select().from(reserves).where(eq(reserves.week, week));
  if (known && (isComplete(known) || tick < known.countedTick + TICKS_PER_DAY)) return known;

  const { settledRadius, ...active } = await countZoos(db, tick);
  const goal = goalFor(active);
  const { biome, x, y } = known ?? (await chooseSite(db, week, settledRadius));
  const raised = sql`case when ${reserves.points} < ${reserves.goal} then ${goal} else 0 end`;
  return onlyRow(
    await db
      .insert(reserves)
      .values({ week, biome, x, y, goal, countedTick: tick })
      .onConflictDoUpdate({
        target: reserves.week,
        set: { goal: sql`greatest(${reserves.goal}, ${raised})`, countedTick: tick },
      })
      .returning(),
  );
}

async function countZoos(db: Sql, tick: number): Promise<{ players: number; bots: number; settledRadius: number }> {
  // One who opened a zoo and left at once will send nothing.
  const isActive = and(gt(zoos.seenTick, tick - ACTIVE_TICKS), gt(zoos.renown, 0));
  return onlyRow(
    await db
      .select({
        players: count(sql`case when ${isActive} and not ${zoos.isBot} then 1 end`),
        bots: count(sql`case when ${zoos.isBot} then 1 end`),
        settledRadius: sql<number>`coalesce(max(point(${zoos.x}, ${zoos.y}) <-> point(0, 0)), 0)`,
      })
      .from(zoos)
      .where(and(eq(zoos.status, "open"), zoos.hasSite)),
  );
}

async function chooseSite(db: Sql, week: number, settledRadius: number): Promise<Pick<Reserve, "biome" | "x" | "y">> {
  const mapSeed = await readMapSeed(db);
  const biome = biomeOfWeek(mapSeed, week);
  const taken = await db
    .select({ x: reserves.x, y: reserves.y })
    .from(reserves)
    .orderBy(desc(reserves.week))
    .limit(RESERVES_ON_MAP - 1);
  return { biome, ...clearingFor(biome, { mapSeed, settledRadius, taken }) };
}
