import { asc, inArray } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { type ACCOUNTS, purses, type REASONS, transfers } from "../db/schema.ts";

/** A zoo's purse, or one of the world's own accounts. Those have no balance row, so nothing queues on them. */
export type Account = { readonly zooId: string } | Exclude<(typeof ACCOUNTS)[number], "purse">;

export interface Transfer {
  readonly from: Account;
  readonly to: Account;
  readonly amount: number;
  readonly reason: (typeof REASONS)[number];
  readonly offerId?: string;
  readonly wantedId?: string;
}

export async function openPurse(tx: Sql, zooId: string, grant: number, tick: number): Promise<void> {
  await tx.insert(purses).values({ zooId });
  await post(tx, [{ from: "mint", to: { zooId }, amount: grant, reason: "grant" }], tick);
}

/**
 * Posts in the order given. Call it once a transaction, after every other lock is taken:
 * it locks all the purses in one statement by id, which is why mutual purchases cannot deadlock.
 */
export async function post(tx: Sql, wanted: readonly Transfer[], tick: number): Promise<void> {
  const moves = wanted.filter(({ amount }) => amount !== 0);
  if (moves.length === 0) return;

  const zooIds = new Set(moves.flatMap(({ from, to }) => [zooOf(from), zooOf(to)]).filter((id) => id !== null));
  // A single purse is locked by its own change.
  if (zooIds.size > 1) await lockPurses(tx, [...zooIds]);

  await tx.insert(transfers).values(
    moves.map(({ from, to, ...rest }) => ({
      fromAccount: kindOf(from),
      fromZooId: zooOf(from),
      toAccount: kindOf(to),
      toZooId: zooOf(to),
      tick,
      ...rest,
    })),
  );
}

/** For a trade that must read something under these locks. It then posts to these purses alone. */
export function lockPurses(tx: Sql, zooIds: readonly string[]): Promise<{ coins: number }[]> {
  return tx
    .select({ coins: purses.coins })
    .from(purses)
    .where(inArray(purses.zooId, [...zooIds]))
    .orderBy(asc(purses.zooId))
    .for("no key update");
}

function kindOf(account: Account): (typeof ACCOUNTS)[number] {
  return typeof account === "string" ? account : "purse";
}

function zooOf(account: Account): string | null {
  return typeof account === "string" ? null : account.zooId;
}
