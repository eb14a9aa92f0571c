import { randomUUID } from "node:crypto";
import { regionAt, sitePosition } from "@builazoo/shared/rules/geography";
import type { Sql } from "../db/database.ts";
import { accounts, zoos } from "../db/schema.ts";
import { openPurse } from "../ledger/postings.ts";
import { registerAnimals } from "../market/ownership.ts";
import { establishedZoo, newcomerZoo } from "../sim/founding.ts";
import { announceChange } from "../world/change-feed.ts";
import type { World } from "../world/world.ts";
import { presenceEnd } from "./context.ts";
import { actorOf, columnsOf } from "./storage.ts";

export interface Founder {
  readonly name: string;
  readonly isBot: boolean;
  readonly site: number;
}

/** Makes an account and its zoo, with the zoo's first animals and its grant. */
export async function foundZoo(
  tx: Sql,
  { clock, mapSeed, seedFor }: World,
  { name, isBot, site }: Founder,
): Promise<{ zooId: string; accountId: string }> {
  const { x, y } = sitePosition(site);
  const zoo = (isBot ? establishedZoo : newcomerZoo)({
    id: randomUUID(),
    seed: seedFor(`site ${site}`),
    position: { x, y },
    region: regionAt(mapSeed, x, y),
    worldTick: clock.now(),
    presentUntil: presenceEnd(clock),
  });

  const ownerId = randomUUID();
  await tx.insert(accounts).values({ id: ownerId });
  await tx.insert(zoos).values({ id: zoo.id, ownerId, name, isBot, x, y, ...columnsOf(zoo) });
  const founders = zoo.animals.map(({ id, type, rarity, colorId }) => ({ id, type, rarity, colorId }));
  await registerAnimals(tx, actorOf(zoo), founders);
  await openPurse(tx, zoo.id, zoo.coins, zoo.worldTick);
  await announceChange(tx, zoo.id);
  return { zooId: zoo.id, accountId: ownerId };
}
