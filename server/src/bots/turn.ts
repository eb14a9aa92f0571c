import { randomUUID } from "node:crypto";
import { browseOffers } from "../market/browse.ts";
import { diceFrom } from "../sim/dice.ts";
import type { Zoo } from "../sim/zoo.ts";
import { ticksInRealSeconds } from "../world/clock.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { HABITS, type Habit } from "./strategy.ts";

const OFFERS_SEEN = 100;
const HEAD_START_SECONDS = 60;

export interface Bot {
  readonly number: number;
  readonly zooId: string;
}

/** Looks, decides, and sends a player's commands down a player's path. A refusal costs it nothing but the turn. */
export async function playTurn(zoos: Zoos, { number, zooId }: Bot, habits: readonly Habit[] = HABITS): Promise<void> {
  const { db, world } = zoos.context;
  const look = (): Promise<Zoo> => zoos.use(zooId, (open) => open.read());
  await zoos.use(zooId, (open) => open.touch());

  let zoo = await look();
  const { offers } = await browseOffers(db.sql, zooId, OFFERS_SEEN);
  const freshAfter = zoo.worldTick - ticksInRealSeconds(world.clock, HEAD_START_SECONDS);
  const dice = diceFrom(world.seedFor(`bot ${number} at tick ${zoo.tick}`));
  for (const habit of habits) {
    const intention = habit({ zoo, offers, freshAfter, dice });
    if (!intention) continue;
    await zoos.submit(zooId, { id: randomUUID(), ...intention });
    zoo = await look();
  }
}
