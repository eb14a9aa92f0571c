import type { ActionRequest, GrantRequest, RenameRequest } from "@builazoo/shared/protocol/admin";
import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { accounts, nameReports, zoos } from "../db/schema.ts";
import { post } from "../ledger/postings.ts";
import { endTrading } from "../market/kinds.ts";
import { COINS_GRANTED, ZOO_RENAMED } from "../market/letters/general.ts";
import { messageOf, sendLetter } from "../market/letters/letter.ts";
import type { Actor } from "../market/ownership.ts";
import { announceChange } from "../world/change-feed.ts";
import { changeOnTheMap } from "../world/zoo-rows.ts";
import { lockLivingZoo } from "../zoos/lifecycle/lease.ts";
import { findGrant, logAction } from "./action-log.ts";

// None of these needs the zoo's writer: they change nothing that its snapshot holds, or else send it a letter.

/** A banned zoo leaves the map, the searches and the leaderboards, and keeps all that it has. */
export async function banZoo(tx: Sql, actor: Actor, request: ActionRequest): Promise<void> {
  if (await setBanned(tx, actor.zooId, true)) await logAction(tx, "ban", actor.zooId, request);
  await endTrading(tx, actor);
}

export async function unbanZoo(tx: Sql, { zooId }: Actor, request: ActionRequest): Promise<void> {
  if (await setBanned(tx, zooId, false)) await logAction(tx, "unban", zooId, request);
}

export async function renameZoo(tx: Sql, { zooId, tick }: Actor, { name, reason }: RenameRequest): Promise<void> {
  const zoo = await lockLivingZoo(tx, zooId);
  if (zoo.name === name) return;
  await changeOnTheMap(tx, zooId, { name });
  await sendLetter(tx, zooId, tick, messageOf(ZOO_RENAMED, { name }));
  await closeReports(tx, zooId);
  await logAction(tx, "rename", zooId, { from: zoo.name, to: name, reason });
}

export async function dismissReports(tx: Sql, { zooId }: Actor, request: ActionRequest): Promise<void> {
  await lockLivingZoo(tx, zooId);
  if (await closeReports(tx, zooId)) await logAction(tx, "dismiss_reports", zooId, request);
}

/** A repeat under the same id does nothing. */
export async function grantCoins(tx: Sql, { zooId, tick }: Actor, request: GrantRequest): Promise<void> {
  const { id, coins } = request;
  const earlier = await findGrant(tx, id);
  if (earlier?.zooId === zooId && earlier.coins === coins) return;
  if (earlier) throw new RefusalError(refuse("id_reused", "This id was already used for another grant."));

  await lockLivingZoo(tx, zooId);
  await logAction(tx, "grant", zooId, request);
  await sendLetter(tx, zooId, tick, messageOf(COINS_GRANTED, { proceeds: coins }));
  await post(tx, [{ from: "mint", to: { zooId }, amount: coins, reason: "grant" }], tick);
}

/** Whether it had any. */
async function closeReports(tx: Sql, zooId: string): Promise<boolean> {
  const { rowCount } = await tx
    .update(nameReports)
    .set({ closedAt: sql`now()` })
    .where(and(eq(nameReports.zooId, zooId), isNull(nameReports.closedAt)));
  return Boolean(rowCount);
}

/** Whether that changed anything. */
async function setBanned(tx: Sql, zooId: string, isBanned: boolean): Promise<boolean> {
  const { ownerId, isBot } = await lockLivingZoo(tx, zooId);
  if (isBot) throw new RefusalError(refuse("invalid_request", "A bot cannot be banned. Lower BOTS to retire it."));
  const { rowCount } = await tx
    .update(accounts)
    .set({ bannedAt: isBanned ? sql`now()` : null })
    .where(and(eq(accounts.id, ownerId), sql`(${accounts.bannedAt} is null) = ${isBanned}`));
  if (rowCount === 0) return false;
  await tx
    .update(zoos)
    .set({ status: isBanned ? "retired" : "open" })
    .where(eq(zoos.id, zooId));
  await announceChange(tx, zooId);
  return true;
}
