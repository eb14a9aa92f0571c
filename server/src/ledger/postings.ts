import type { Reason, WorldAccount } from "@builazoo/shared/catalog/reasons";
import { asc, inArray, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { purses } from "../db/schema.ts";

/** A zoo's purse, or one of the world's own accounts. Those have no balance row, so nothing queues on them. */
export type LedgerAccount = { readonly zooId: string } | WorldAccount;

export interface Transfer {
  readonly from: LedgerAccount;
  readonly to: LedgerAccount;
  readonly amount: number;
  readonly reason: Reason;
  readonly dealId?: string;
  readonly escrowId?: string;
}

export async function openPurse(tx: Sql, zooId: string, grant: number, tick: number): Promise<void> {
  await tx.insert(purses).values({ zooId });
  await post(tx, [{ from: "mint", to: { zooId }, amount: grant, reason: "grant" }], tick);
}

/** Posts in the order given. Call it once a transaction, after every other lock is taken. */
export async function post(tx: Sql, transfers: readonly Transfer[], tick: number): Promise<void> {
  const moves = movesOf(transfers);
  if (moves !== null) await tx.execute(sql`select post_transfers(${moves}, ${tick})`);
}

/** As the JSON that the database's `post_transfers` takes, or null when there is nothing to post. */
export function movesOf(transfers: readonly Transfer[]): string | null {
  const moves = transfers
    .filter(({ amount }) => amount !== 0)
    .map(({ from, to, amount, reason, dealId, escrowId }) => ({
      from_account: kindOf(from),
      from_zoo_id: zooOf(from),
      to_account: kindOf(to),
      to_zoo_id: zooOf(to),
      amount,
      reason,
      deal_id: dealId,
      escrow_id: escrowId,
    }));
  return moves.length > 0 ? JSON.stringify(moves) : null;
}

/** Locks the purses by id, and gives their coins. The caller then posts to these alone. */
export function lockPurses(tx: Sql, zooIds: readonly string[]): Promise<{ zooId: string; coins: number }[]> {
  return tx
    .select()
    .from(purses)
    .where(inArray(purses.zooId, [...zooIds]))
    .orderBy(asc(purses.zooId))
    .for("no key update");
}

function kindOf(account: LedgerAccount): WorldAccount | "purse" {
  return typeof account === "string" ? account : "purse";
}

/** Undefined for any account or party that is no zoo. */
export function zooOf(holder: string | { readonly zooId: string }): string | undefined {
  return typeof holder === "string" ? undefined : holder.zooId;
}
