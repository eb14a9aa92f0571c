import { createHash } from "node:crypto";
import type { Command } from "@builazoo/shared/protocol/commands";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { and, eq, lt, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { commandOutcomes } from "../../db/schema.ts";

const DAYS_KEPT = 7;

const storedOutcome = prepared("stored_outcome", (db) => {
  const { zooId, commandId, fingerprint, reply } = commandOutcomes;
  const isIt = and(eq(zooId, parameter("zooId")), eq(commandId, parameter("commandId")));
  return db.select({ fingerprint, reply }).from(commandOutcomes).where(isIt);
});

/** What is kept of a command, so that it happens once. */
export type Receipt = Pick<typeof commandOutcomes.$inferInsert, "commandId" | "fingerprint" | "reply">;

/** The reply owed to a command whose id was seen before, if it was. Only the zoo's one writer adds any. */
export async function earlierReply(db: Sql, zooId: string, command: Command): Promise<Reply | undefined> {
  const [earlier] = await storedOutcome(db).execute({ zooId, commandId: command.id });
  if (!earlier) return undefined;
  return earlier.fingerprint === fingerprintOf(command) ? earlier.reply : refuse("id_reused");
}

export function receiptFor(command: Command, reply: Reply): Receipt {
  return { commandId: command.id, fingerprint: fingerprintOf(command), reply };
}

/** For a command that left its zoo as it was. It refuses one whose id is known. Any other's is stored with its zoo. */
export async function storeReceipt(tx: Sql, zooId: string, receipt: Receipt): Promise<Refusal | undefined> {
  const { rowCount } = await tx
    .insert(commandOutcomes)
    .values({ zooId, ...receipt })
    .onConflictDoNothing();
  return rowCount === 0 ? refuse("id_reused") : undefined;
}

export async function forgetOldReplies(db: Sql): Promise<void> {
  await db
    .delete(commandOutcomes)
    .where(lt(commandOutcomes.createdAt, sql`now() - make_interval(days => ${DAYS_KEPT})`));
}

function fingerprintOf(command: Command): string {
  // A socket carries an undefined field and JSON drops it, yet a retry may come by either.
  const fields = Object.entries(command)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(fields)).digest("base64url");
}
