import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { nextZooNumber } from "../world/sites.ts";
import type { ZooContext } from "../zoos/context.ts";
import { foundZoo } from "../zoos/lifecycle/founding.ts";
import { isSameToken, issueToken } from "./tokens.ts";

export function welcomeGuest({ db, world }: ZooContext, name: string): Promise<Guest> {
  return db.transaction(async (tx) => {
    const { zooId, accountId } = await foundZoo(tx, world, { name, number: await nextZooNumber(tx) });
    return { token: await issueToken(tx, accountId), zoo_id: zooId };
  });
}

/** A world with no codes is open to all. */
export function checkInvite(codes: readonly string[] | undefined, invite = ""): void {
  if (codes && !codes.some((code) => isSameToken(invite, code))) throw new RefusalError(refuse("invite_needed"));
}
