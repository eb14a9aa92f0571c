import { randomUUID } from "node:crypto";
import type { Species } from "@builazoo/shared/catalog/species";
import { regionAt } from "@builazoo/shared/rules/map/geography";
import type { Sql } from "../../db/database.ts";
import { accounts, zoos } from "../../db/schema.ts";
import { openPurse } from "../../ledger/postings.ts";
import { registerAnimals } from "../../market/ownership.ts";
import { diceFrom, rollId } from "../../sim/dice.ts";
import { establishedZoo, newcomerZoo } from "../../sim/founding.ts";
import { announceChange } from "../../world/change-feed.ts";
import type { World } from "../../world/world.ts";
import { namedAs } from "../../world/zoo-search.ts";
import { columnsOf } from "../commit/storage.ts";
import { presenceEnd } from "./presence.ts";
import { firstSite } from "./settling.ts";

export interface Founder {
  readonly name: string;
  /** From `nextZooNumber` or `zooNumberOfBot`. */
  readonly number: number;
  /** For a bot: the species that it opens with. */
  readonly lines?: readonly Species[];
}

/** Makes an account and its zoo, with the zoo's first animals and its grant. */
export async function foundZoo(
  tx: Sql,
  { clock, mapSeed, seedFor }: World,
  { name, number, lines }: Founder,
): Promise<{ zooId: string; accountId: string }> {
  const { x, y } = await firstSite(tx, number, clock.now());
  const isBot = lines !== undefined;
  const charter = {
    // With ids that follow from the seed, so does all of a world's luck. A site is used again, but never a number.
    id: rollId(diceFrom(seedFor(`id at site ${number}`))),
    seed: seedFor(`site ${number}`),
    position: { x, y },
    region: regionAt(mapSeed, x, y),
    worldTick: clock.now(),
    presentUntil: presenceEnd(clock, { isBot }),
  };
  const zoo = lines ? establishedZoo(charter, lines) : newcomerZoo(charter);

  const ownerId = randomUUID();
  await tx.insert(accounts).values({ id: ownerId });
  await tx.insert(zoos).values({ id: zoo.id, ownerId, ...namedAs(name), isBot, x, y, ...columnsOf(zoo) });
  const founders = zoo.animals.map(({ id, name, type, rarity, colorId }) => ({
    id,
    name,
    type,
    rarity,
    colorId,
    bornTick: zoo.worldTick,
  }));
  await registerAnimals(tx, zoo.id, founders);
  await openPurse(tx, zoo.id, zoo.coins, zoo.worldTick);
  await announceChange(tx, zoo.id);
  return { zooId: zoo.id, accountId: ownerId };
}
