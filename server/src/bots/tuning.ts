import { BOT_TERMS } from "@builazoo/shared/economy";
import { Tuning } from "@builazoo/shared/protocol/admin";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { botTuning } from "../db/schema.ts";

export type { Tuning };

export const DEFAULT_TUNING: Tuning = { hours_between_turns: 9, ...BOT_TERMS };

const storedTuning = prepared("bot_tuning", (db) => db.select().from(botTuning));

export async function readTuning(db: Sql): Promise<Tuning> {
  const [row] = await storedTuning(db).execute();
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
