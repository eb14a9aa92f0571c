import { sql } from "drizzle-orm";
import { z } from "zod";
import { onlyRow, type Sql } from "../db/database.ts";
import { botTuning } from "../db/schema.ts";

const setting = (least: number, most: number, meaning: string) => z.int().min(least).max(most).describe(meaning);

/** What a host can change in all bots while the game runs. */
export const Tuning = z.strictObject({
  hours_between_turns: setting(1, 60, "Game hours, give or take a half. A player's offer or order wakes a bot sooner"),
  ask_percent: setting(50, 300, "A first price, against the suggested one"),
  markdown_percent: setting(0, 50, "Taken off a price that has not sold in two days"),
  floor_percent: setting(30, 100, "The least that a bot takes for an animal, against its value"),
  bid_percent: setting(0, 150, "Scales all that a bot would pay. At 0 it neither buys nor orders"),
  reserve: setting(0, 10_000, "Coins that a bot keeps for food and wages"),
});
export type Tuning = z.infer<typeof Tuning>;

export const DEFAULT_TUNING: Tuning = {
  hours_between_turns: 60,
  ask_percent: 105,
  markdown_percent: 20,
  floor_percent: 80,
  bid_percent: 100,
  reserve: 40,
};

export async function readTuning(db: Sql): Promise<Tuning> {
  const [row] = await db.select().from(botTuning);
  return withDefaults(row?.changes ?? {});
}

export async function changeTuning(db: Sql, changes: Partial<Tuning>): Promise<Tuning> {
  const stored = await db
    .insert(botTuning)
    .values({ changes })
    .onConflictDoUpdate({ target: botTuning.only, set: { changes: sql`${botTuning.changes} || excluded.changes` } })
    .returning();
  return withDefaults(onlyRow(stored).changes);
}

function withDefaults(changes: unknown): Tuning {
  return { ...DEFAULT_TUNING, ...Tuning.partial().parse(changes) };
}
