import type { Guest } from "@builazoo/shared/protocol/requests";
import { nextSite } from "../world/sites.ts";
import type { ZooContext } from "../zoos/context.ts";
import { foundZoo } from "../zoos/founding.ts";
import { issueToken } from "./tokens.ts";

export function welcomeGuest({ db, world }: ZooContext, name: string): Promise<Guest> {
  return db.transaction(async (tx) => {
    const { zooId, accountId } = await foundZoo(tx, world, { name, site: await nextSite(tx) });
    return { token: await issueToken(tx, accountId), zoo_id: zooId };
  });
}
