import type { Phrase } from "@builazoo/shared/catalog/phrases";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Ending } from "@builazoo/shared/rules/market/proposals";
import { and, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Database, Sql } from "../../db/database.ts";
import { post, type Transfer } from "../../ledger/postings.ts";
import { hasBlocked } from "../../world/ties.ts";
import { refundOf } from "../deals/escrow.ts";
import { EXPIRIES_AT_ONCE, ifAnyDue } from "../deals/expiry.ts";
import type { Granted, RequestOf } from "../deals/kind.ts";
import { messageOf, sendLetters } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import { PROPOSAL_ENDED } from "./letters.ts";
import { IS_OPEN, type ProposalRow, proposals } from "./table.ts";

// Every end of a proposal but its acceptance. The sender gets all of it back.

interface Closing {
  readonly ending: Ending | SQL;
  readonly answer?: Phrase | undefined;
  readonly counterId?: string;
}

/** Why an open proposal can no longer be accepted, or null. An animal in another escrow of its zoo's may yet come back. */
const FAULT = sql`case
  when exists (select from zoos where id in (proposals.from_zoo_id, proposals.to_zoo_id) and status <> 'open') then 'zoo_gone'
  when ${hasBlocked(sql`proposals.to_zoo_id`, sql`proposals.from_zoo_id`)} then 'declined'
  when exists (
    select from animals where id = proposals.take_animal_id and (zoo_id <> proposals.to_zoo_id or ended_tick is not null)
  ) then 'animal_gone' end`;

export async function declineProposal(
  tx: Sql,
  recipient: Actor,
  { proposalId, phrase }: RequestOf<"proposal", "decline">,
): Promise<Granted | Refusal> {
  const isIt = and(eq(proposals.id, proposalId), eq(proposals.toZooId, recipient.zooId));
  const transfers = await sendBack(tx, recipient.tick, isIt, { ending: "declined", answer: phrase });
  return transfers.length > 0 ? { ok: true, transfers } : refuse("proposal_gone");
}

export async function withdrawProposal(
  tx: Sql,
  sender: Actor,
  { proposalId }: RequestOf<"proposal", "withdraw">,
): Promise<Granted | Refusal> {
  const closed = await close(tx, sender.tick, eq(proposals.id, proposalId), { ending: "withdrawn" });
  return closed.length > 0 ? { ok: true, transfers: closed.map(refundFor) } : refuse("proposal_gone");
}

export function expireProposals(db: Database, tick: number): Promise<void> {
  return sendBackAll(db, tick, lte(proposals.expiresTick, tick), sql`coalesce(${FAULT}, 'expired')`);
}

export function closeBrokenProposals(db: Database, tick: number): Promise<void> {
  return sendBackAll(db, tick, sql`${FAULT} is not null`, sql`coalesce(${FAULT}, 'declined')`);
}

export async function expireProposalsOf(tx: Sql, { zooId, tick }: Actor): Promise<void> {
  await tx
    .update(proposals)
    .set({ expiresTick: tick })
    .where(and(IS_OPEN, eq(proposals.fromZooId, zooId)));
}

/** Those that it has sent. Those that it has received are broken from then on. */
export async function cancelProposalsOf(tx: Sql, { zooId, tick }: Actor): Promise<Transfer[]> {
  return (await close(tx, tick, eq(proposals.fromZooId, zooId), { ending: "zoo_gone" })).map(refundFor);
}

/** Closes them and tells their senders, whose animals stay in escrow until they read that. Gives the refunds to post. */
export async function sendBack(tx: Sql, tick: number, which: SQL | undefined, closing: Closing): Promise<Transfer[]> {
  const closed = await close(tx, tick, which, closing);
  const letters = closed.map(({ id, fromZooId, giveAnimalId, giveCoins, ending }) => {
    const fields = { deposit_id: id, returned_animal_id: giveAnimalId, refund: giveCoins, ending: ending ?? "expired" };
    return { zooId: fromZooId, message: messageOf(PROPOSAL_ENDED, fields) };
  });
  await sendLetters(tx, tick, letters);
  return closed.map(refundFor);
}

function sendBackAll(db: Database, tick: number, isDue: SQL, ending: SQL): Promise<void> {
  return ifAnyDue(db, proposals, and(IS_OPEN, isDue), async (tx) => {
    const due = await tx
      .select({ id: proposals.id })
      .from(proposals)
      .where(and(IS_OPEN, isDue))
      .limit(EXPIRIES_AT_ONCE)
      .for("no key update", { skipLocked: true });
    const ids = due.map(({ id }) => id);
    await post(tx, await sendBack(tx, tick, inArray(proposals.id, ids), { ending }), tick);
  });
}

function close(tx: Sql, tick: number, which: SQL | undefined, closing: Closing): Promise<ProposalRow[]> {
  const status = sql`case when ${closing.ending} = 'expired' then 'expired' else 'cancelled' end`;
  return tx
    .update(proposals)
    .set({ ...closing, status, closedTick: tick, closedAt: sql`now()` })
    .where(and(IS_OPEN, which))
    .returning();
}

function refundFor({ id, fromZooId, giveCoins }: ProposalRow): Transfer {
  return refundOf(id, fromZooId, giveCoins);
}
