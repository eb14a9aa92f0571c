import { createHash } from "node:crypto";
import type { Command } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { and, eq, lt, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { commandOutcomes } from "../db/schema.ts";

const DAYS_KEPT = 7;

const storedOutcome = prepared((tx) => {
  const { zooId, commandId, fingerprint, reply } = commandOutcomes;
  const isIt = and(eq(zooId, sql.placeholder("zooId")), eq(commandId, sql.placeholder("commandId")));
  return tx.select({ fingerprint, reply }).from(commandOutcomes).where(isIt);
});

const newOutcome = prepared((tx) =>
  tx.insert(commandOutcomes).values({
    zooId: sql.placeholder("zooId"),
    commandId: sql.placeholder("commandId"),
    fingerprint: sql.placeholder("fingerprint"),
    reply: sql.placeholder("reply"),
  }),
);

/** The reply owed to a command whose id was seen before, if it was. */
export async function earlierReply(tx: Sql, zooId: string, command: Command): Promise<Reply | undefined> {
  const [earlier] = await storedOutcome(tx).execute({ zooId, commandId: command.id });
  if (!earlier) return undefined;
  return earlier.fingerprint === fingerprintOf(command) ? earlier.reply : refuse("id_reused");
}

export async function storeReply(tx: Sql, zooId: string, command: Command, reply: Reply): Promise<void> {
  await newOutcome(tx).execute({ zooId, commandId: command.id, fingerprint: fingerprintOf(command), reply });
}

export async function forgetOldReplies(db: Sql): Promise<void> {
  await db
    .delete(commandOutcomes)
    .where(lt(commandOutcomes.createdAt, sql`now() - make_interval(days => ${DAYS_KEPT})`));
}

function fingerprintOf(command: Command): string {
  const fields = Object.entries(command).sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(fields)).digest("base64url");
}
