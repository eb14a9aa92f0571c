import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { countVariants } from "@builazoo/shared/rules/album";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Scores } from "@builazoo/shared/rules/worth";
import { eq } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { zoos } from "../db/schema.ts";
import { type Account, post, type Transfer } from "../ledger/postings.ts";
import {
  type Actor,
  type Birth,
  recordDelivery,
  recordEnd,
  recordReturn,
  registerAnimals,
} from "../market/ownership.ts";
import { noTakings } from "../sim/purse.ts";
import { publicScores } from "../sim/scores.ts";
import { restsFrom } from "../sim/tick.ts";
import { EXPENSES, type Takings, type Zoo } from "../sim/zoo.ts";
import { type StoredZoo, toSnapshot } from "./snapshot.ts";

export interface ZooColumns extends StoredZoo, Scores {
  readonly plotLevel: number;
  readonly variants: number;
  readonly births: number;
  readonly visitors: number;
  readonly wakeTick: number | null;
}

export function columnsOf(zoo: Zoo): ZooColumns {
  return {
    ...toSnapshot(zoo),
    ...publicScores(zoo),
    plotLevel: zoo.levels.plot,
    variants: countVariants(zoo.album),
    births: zoo.deeds.births,
    visitors: zoo.admitted,
    wakeTick: wakeTickOf(zoo),
  };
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
  // First, since the other events may be about them.
  await registerAnimals(tx, zoo.id, events.flatMap(birthIn));
  for (const event of events) await recordEvent(tx, zoo, event);
  await post(tx, [...transfersOf(zoo), ...trade], zoo.worldTick);
  zoo.takings = noTakings();
  await tx.update(zoos).set(columnsOf(zoo)).where(eq(zoos.id, zoo.id));
}

function birthIn(event: ZooEvent): Birth[] {
  if (event.type !== "animal_obtained" && event.type !== "animal_born") return [];
  const { animal_id: id, species: type, rarity, color_id: colorId, tick: bornTick } = event;
  return [{ id, type, rarity, colorId, bornTick, parentAId: event.parent_a_id, parentBId: event.parent_b_id }];
}

async function recordEvent(tx: Sql, zoo: Zoo, event: ZooEvent): Promise<void> {
  const actor = actorOf(zoo);
  switch (event.type) {
    case "animal_delivered":
      return recordDelivery(tx, actor, event.animal_id, event.offer_id);
    case "offer_expired":
      return recordReturn(tx, actor, event.animal_id);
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
    .map(([reason, coins]) => {
      const other = counterpartyFor(reason);
      return {
        ...(coins > 0 ? { from: other, to: purse } : { from: purse, to: other }),
        amount: Math.abs(coins),
        reason,
      };
    });
}

/** By reason and not by sign, since a refund comes back from whoever was paid. */
function counterpartyFor(reason: keyof Takings): Account {
  if (reason === "rewards") return "mint";
  if (reason === "levy") return "conservation";
  return EXPENSES.some((expense) => expense === reason) ? "suppliers" : "visitors";
}

/** A closed zoo is caught up when its truck is back, and otherwise once a game day, until it rests. */
function wakeTickOf(zoo: Zoo): number | null {
  if (zoo.worldTick >= restsFrom(zoo)) return null;
  return Math.min(zoo.worldTick + TICKS_PER_DAY, ...zoo.trips.map((trip) => trip.dueAt));
}
