import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { type Scores, scoresOf } from "@builazoo/shared/rules/worth";
import { eq } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";
import { type Account, post, type Transfer } from "../ledger/postings.ts";
import { type Actor, recordDelivery, recordEnd, registerAnimals } from "../market/ownership.ts";
import { noTakings } from "../sim/purse.ts";
import { restsFrom } from "../sim/tick.ts";
import type { Takings, Zoo } from "../sim/zoo.ts";
import { type StoredZoo, toSnapshot } from "./snapshot.ts";

const COUNTERPARTS: Record<keyof Takings, Account> = {
  visitors: "visitors",
  food: "suppliers",
  care: "suppliers",
  lab: "suppliers",
  building: "suppliers",
};

export interface ZooColumns extends StoredZoo, Scores {
  readonly plotLevel: number;
  readonly wakeTick: number | null;
}

export function columnsOf(zoo: Zoo): ZooColumns {
  return { ...toSnapshot(zoo), ...scoresOf(zoo.animals), plotLevel: zoo.plot.level, wakeTick: wakeTickOf(zoo) };
}

export function actorOf(zoo: Zoo): Actor {
  return { zooId: zoo.id, tick: zoo.worldTick };
}

/**
 * Writes a zoo together with all that its snapshot depends on: births, deaths, takings, and the coins of a trade.
 * Stored apart, a crash could spend unsaved income or bring a sold animal back. Empties the zoo's takings.
 */
export async function storeZoo(
  tx: Sql,
  zoo: Zoo,
  events: readonly ZooEvent[],
  trade: readonly Transfer[] = [],
): Promise<void> {
  for (const event of events) await recordEvent(tx, zoo, event);
  await post(tx, [...transfersOf(zoo), ...trade], zoo.worldTick);
  zoo.takings = noTakings();
  await tx.update(zoos).set(columnsOf(zoo)).where(eq(zoos.id, zoo.id));
}

async function recordEvent(tx: Sql, zoo: Zoo, event: ZooEvent): Promise<void> {
  const actor = actorOf(zoo);
  switch (event.type) {
    case "animal_obtained": {
      const newcomers = zoo.animals.filter(({ id }) => id === event.animal_id);
      return registerAnimals(tx, actor, newcomers);
    }
    case "animal_delivered":
      return recordDelivery(tx, actor, event.animal_id, event.offer_id);
    case "animal_released":
      return recordEnd(tx, actor, event.animal_id);
    case "animal_died":
      return recordEnd(tx, { ...actor, tick: event.tick }, event.animal_id, event.cause);
    default:
      return;
  }
}

/** Income first, so that the purse never dips below zero on the way. */
function transfersOf({ id, takings }: Zoo): Transfer[] {
  const purse: Account = { zooId: id };
  return (Object.entries(takings) as [keyof Takings, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([reason, coins]) =>
      coins > 0
        ? { from: COUNTERPARTS[reason], to: purse, amount: coins, reason }
        : { from: purse, to: COUNTERPARTS[reason], amount: -coins, reason },
    );
}

/** A closed zoo is caught up when its truck is back, and otherwise once a game day, until it rests. */
function wakeTickOf(zoo: Zoo): number | null {
  if (zoo.worldTick >= restsFrom(zoo)) return null;
  return Math.min(zoo.worldTick + TICKS_PER_DAY, ...zoo.trips.map((trip) => trip.dueAt));
}
