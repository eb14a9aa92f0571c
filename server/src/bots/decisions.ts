import { desc, eq, lt, sql } from "drizzle-orm";
import { z } from "zod";
import type { Sql } from "../db/database.ts";
import { parameters, prepared } from "../db/prepared.ts";
import { botDecisions } from "../db/schema.ts";
import type { Actor } from "../market/ownership.ts";
import type { Move } from "./turn.ts";

const DAYS_KEPT = 7;

export const StoredDecision = z.object({
  zoo_id: z.uuid(),
  tick: z.int(),
  command: z.unknown(),
  reason: z.string(),
  outcome: z.string().describe("`ok`, or the code of the refusal"),
});
export type StoredDecision = z.infer<typeof StoredDecision>;

const newDecision = prepared("store_decision", (db) =>
  db.insert(botDecisions).values(parameters("zooId", "tick", "command", "reason", "outcome")),
);

export async function storeDecisions(db: Sql, bot: Actor, moves: readonly Move[]): Promise<void> {
  for (const { intention, ...move } of moves) await newDecision(db).execute({ ...bot, ...move, command: intention });
}

/** Of one bot or of all, latest first. */
export function readDecisions(db: Sql, limit: number, zooId?: string): Promise<StoredDecision[]> {
  const { tick, command, reason, outcome } = botDecisions;
  return db
    .select({ zoo_id: botDecisions.zooId, tick, command, reason, outcome })
    .from(botDecisions)
    .where(zooId === undefined ? undefined : eq(botDecisions.zooId, zooId))
    .orderBy(desc(botDecisions.id))
    .limit(limit);
}

export async function forgetOldDecisions(db: Sql): Promise<void> {
  await db.delete(botDecisions).where(lt(botDecisions.decidedAt, sql`now() - make_interval(days => ${DAYS_KEPT})`));
}
