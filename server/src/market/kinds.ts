import { sql } from "drizzle-orm";
import type { Database, Sql } from "../db/database.ts";
import type { MarketRequest } from "../sim/commands/outcome.ts";
import { AUCTIONS } from "./auctions/kind.ts";
import { CONTRACT_DEALS } from "./contracts/kind.ts";
import type { DealKind, Handler, KindName } from "./deals/kind.ts";
import { OFFERS } from "./offers/kind.ts";
import type { Actor } from "./ownership.ts";
import { PROPOSALS } from "./proposals/kind.ts";
import { RESERVE_DEALS } from "./reserves/kind.ts";
import { STUDS } from "./studs/kind.ts";
import { WANTED } from "./wanted/kind.ts";

/** A request of a kind that has no row here does not compile. */
export const DEAL_KINDS: { readonly [Kind in KindName]: DealKind<Kind> } = {
  offer: OFFERS,
  wanted: WANTED,
  contract: CONTRACT_DEALS,
  reserve: RESERVE_DEALS,
  proposal: PROPOSALS,
  stud: STUDS,
  auction: AUCTIONS,
};

export function handlerOf({ kind, type }: MarketRequest): Handler<MarketRequest> {
  const handlers: Readonly<Record<string, Handler<MarketRequest>>> = DEAL_KINDS[kind].request;
  return handlers[type] as Handler<MarketRequest>;
}

export async function expireDue(db: Database, tick: number): Promise<void> {
  for (const kind of Object.values(DEAL_KINDS)) await kind.expire?.(db, tick);
}

export async function closeBroken(db: Database, tick: number): Promise<void> {
  for (const kind of Object.values(DEAL_KINDS)) await kind.closeBroken?.(db, tick);
}

/** Brings all that a zoo has on the market to its expiry, which returns its animals and coins as it always does. */
export async function endTrading(tx: Sql, actor: Actor): Promise<void> {
  for (const kind of Object.values(DEAL_KINDS)) await kind.expireEarly?.(tx, actor);
}

/** Before an escrow's content changes: waits for a deal on it that is being settled, and has any other judged again. */
export async function outdateClaimsOn(tx: Sql, escrowId: string): Promise<void> {
  for (const { table } of Object.values(DEAL_KINDS)) {
    if (table) await tx.execute(sql`update ${table} set status = status where id = ${escrowId}`);
  }
}
