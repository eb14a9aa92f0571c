import { dayOf, TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { nextSurplusTick } from "../../sim/desk/next-surplus.ts";
import { restsFrom } from "../../sim/tick.ts";
import type { Zoo } from "../../sim/zoo.ts";
import type { World } from "../../world/world.ts";
import { reserveBiomeFor, TICKS_BETWEEN_ROUNDS } from "./standing-orders.ts";

// When a closed zoo next owes something to another party, or null if it never will. All else waits for its next opening.

/** `dealsWhileClosed` is false for a zoo that is off the map, and for a bot, whose turns keep it up to date. */
export function wakeTickOnClosing(zoo: Zoo, world: World, dealsWhileClosed: boolean): number | null {
  if (!dealsWhileClosed) return earliest(arrivalsOf(zoo));
  const surplus = Math.max(nextSurplusTick(zoo, reserveBiomeFor(zoo, world)), zoo.worldTick + TICKS_BETWEEN_ROUNDS);
  return earliest([...arrivalsOf(zoo), surplus, nextStudCheck(zoo)]);
}

/**
 * What a commit stores, in case the zoo is never closed properly. It errs on the early side, and seldom changes, which
 * spares the row's indexes.
 */
export function wakeTickIfDropped(zoo: Zoo): number | null {
  const mayOwe = zoo.desk.standing_orders.list_surplus || zoo.studs.length > 0;
  return earliest([...arrivalsOf(zoo), ...(mayOwe ? [(dayOf(zoo.worldTick) + 1) * TICKS_PER_DAY] : [])]);
}

/** The map shows a truck, the studbook its load, and the rankings the renown that it earns. */
function arrivalsOf({ trips, deliveries }: Zoo): number[] {
  return [...trips, ...deliveries].map(({ dueAt }) => dueAt);
}

/** A hirer pays for a stud as it was last stored, and it can age, fall ill or breed at home until its zoo rests. */
function nextStudCheck(zoo: Zoo): number {
  return zoo.studs.length > 0 && zoo.worldTick < restsFrom(zoo)
    ? zoo.worldTick + TICKS_PER_DAY
    : Number.POSITIVE_INFINITY;
}

function earliest(ticks: readonly number[]): number | null {
  const tick = Math.min(...ticks);
  return Number.isFinite(tick) ? tick : null;
}
