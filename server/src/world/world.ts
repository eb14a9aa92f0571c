import { createHash, randomUUID } from "node:crypto";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { world, zoos } from "../db/schema.ts";
import { type Clock, RunningClock } from "./clock.ts";

export interface World {
  readonly clock: Clock;
  /** Public: clients draw the regions from it. */
  readonly mapSeed: number;
  /** Hex digits that follow from the world's secret seed and a purpose, and reveal neither. */
  seedFor(purpose: string): string;
}

/** Creates the world on first use. The clock is stored afresh at each start, so a new pace never makes it jump. */
export async function openWorld(
  db: Sql,
  timeScale: number,
  newSeed: string = randomUUID(),
): Promise<World & { readonly clock: RunningClock }> {
  // If the system's time was set back while the game was stopped, the world carries on from its furthest zoo.
  const furthest = sql`(select max(${zoos.storedTick}) from ${zoos})`;
  const elapsed = sql`greatest(0, extract(epoch from now() - ${world.originAt})::float8)`;
  const { seed, originTick } = onlyRow(
    await db
      .insert(world)
      .values({ seed: newSeed, originTick: FIRST_TICK, timeScale })
      .onConflictDoUpdate({
        target: world.only,
        set: {
          originTick: sql`greatest(${world.originTick} + ${elapsed} * ${world.timeScale}, ${furthest})`,
          originAt: sql`now()`,
          timeScale,
        },
      })
      .returning(),
  );
  return {
    clock: new RunningClock(originTick, timeScale),
    mapSeed: mapSeedOf(seed),
    seedFor: (purpose) => seedFrom(seed, purpose),
  };
}

/** For what has only the database at hand. */
export async function readMapSeed(db: Sql): Promise<number> {
  return mapSeedOf(onlyRow(await db.select({ seed: world.seed }).from(world)).seed);
}

function mapSeedOf(worldSeed: string): number {
  return Number.parseInt(seedFrom(worldSeed, "map").slice(0, 7), 16);
}

function seedFrom(worldSeed: string, purpose: string): string {
  return createHash("sha256").update(`${worldSeed}/${purpose}`).digest("hex");
}

/** For the next start, and for the other processes. A clock that is behind the stored one leaves it as it is. */
export async function saveClock(db: Sql, clock: RunningClock): Promise<void> {
  const tick = clock.exactly();
  const saved = await db
    .update(world)
    .set({
      originTick: sql`greatest(${world.originTick}, ${tick})`,
      originAt: sql`case when ${world.originTick} < ${tick} then now() else ${world.originAt} end`,
    })
    .returning({ tick: world.originTick });
  clock.noteSaved(onlyRow(saved).tick);
}
