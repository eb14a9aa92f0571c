import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { restsFrom } from "../../sim/tick.ts";
import type { Zoo } from "../../sim/zoo.ts";

/** A closed zoo is caught up when its truck is due, and otherwise once a game day, until it rests. */
export function wakeTickOf(zoo: Zoo): number | null {
  if (zoo.worldTick >= restsFrom(zoo)) return null;
  return Math.min(zoo.worldTick + TICKS_PER_DAY, ...[...zoo.trips, ...zoo.deliveries].map(({ dueAt }) => dueAt));
}
