import { eq, or, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import {
  accounts,
  adminActions,
  animals,
  commandOutcomes,
  guestBook,
  nameReports,
  notices,
  overlayPatches,
  pushPacing,
  ties,
  tokens,
  watches,
  zoos,
} from "../../db/schema.ts";
import { leaveMarket } from "../../market/departure.ts";
import type { Actor } from "../../market/ownership.ts";
import { announceChange } from "../../world/change-feed.ts";
import { namedAs } from "../../world/zoo-search.ts";
import { namesInLetters, namesSentOut, withdrawFromRows } from "./given-names.ts";

/** The ledger and the pedigrees, which hold only ids, keep pointing at what is left. */
export async function eraseZoo(tx: Sql, actor: Actor, ownerId: string): Promise<void> {
  const { zooId } = actor;
  const namesToPassOn = await namesInLetters(tx, zooId);
  await leaveMarket(tx, actor);
  await tx.delete(notices).where(eq(notices.zooId, zooId));
  await withdrawFromRows(tx, actor, [...namesToPassOn, ...(await namesSentOut(tx, zooId))]);
  await tx.update(animals).set({ name: null }).where(eq(animals.zooId, zooId));
  // Before the tokens: it waits for a sign-in that is under way, whose token then goes with the others.
  await tx
    .update(accounts)
    .set({ login: null, passwordHash: null, recoveryHash: null })
    .where(eq(accounts.id, ownerId));
  await tx.delete(tokens).where(eq(tokens.accountId, ownerId));
  await tx
    .update(adminActions)
    .set({ detail: sql`${adminActions.detail} - 'from' - 'to' - 'reason'` })
    .where(eq(adminActions.zooId, zooId));
  await tx.delete(ties).where(eq(ties.zooId, zooId));
  await tx.delete(watches).where(eq(watches.zooId, zooId));
  await tx.delete(pushPacing).where(eq(pushPacing.zooId, zooId));
  await tx.delete(guestBook).where(or(eq(guestBook.zooId, zooId), eq(guestBook.fromZooId, zooId)));
  await tx.delete(nameReports).where(or(eq(nameReports.zooId, zooId), eq(nameReports.fromZooId, zooId)));
  await tx.delete(overlayPatches).where(eq(overlayPatches.zooId, zooId));
  await tx.delete(commandOutcomes).where(eq(commandOutcomes.zooId, zooId));
  await tx
    .update(zoos)
    .set({
      status: "deleted",
      ...namedAs(""),
      snapshot: {},
      patches: 0,
      attractiveness: 0,
      reproduction: 0,
      wakeTick: null,
      leaseHolder: null,
      leaseUntil: null,
    })
    .where(eq(zoos.id, zooId));
  await announceChange(tx, zooId);
}
