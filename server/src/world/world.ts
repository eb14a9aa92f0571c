import { createHash, randomUUID } from "node:crypto";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { world } from "../db/schema.ts";
import { type Clock, runningClock } from "./clock.ts";

export interface World {
  readonly clock: Clock;
  /** Public: clients draw the regions from it. */
  readonly mapSeed: number;
  /** Hex digits that follow from the world's secret seed and a purpose, and reveal neither. */
  seedFor(purpose: string): string;
}

/** Creates the world on first use. The clock is stored afresh at each start, so a new pace never makes it jump. */
export async function openWorld(db: Sql, timeScale: number, newSeed: string = randomUUID()): Promise<World> {
  const elapsed = sql`greatest(0, extract(epoch from now() - ${world.originAt})::float8)`;
  const { seed, originTick } = onlyRow(
    await db
      .insert(world)
      .values({ seed: newSeed, originTick: FIRST_TICK, timeScale })
      .onConflictDoUpdate({
        target: world.only,
        set: {
          originTick: sql`${world.originTick} + ${elapsed} * ${world.timeScale}`,
          originAt: sql`now()`,
          timeScale,
        },
      })
      .returning(),
  );
  const seedFor = (purpose: string): string => createHash("sha256").update(`${seed}/${purpose}`).digest("hex");
  return {
    clock: runningClock(originTick, timeScale),
    mapSeed: Number.parseInt(seedFor("map").slice(0, 7), 16),
    seedFor,
  };
}
