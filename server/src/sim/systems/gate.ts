import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { attractivenessOf } from "@builazoo/shared/rules/worth";
import type { Moment } from "../moment.ts";
import { earn } from "../purse.ts";
import type { Zoo } from "../zoo.ts";

const ENTRY_PRICE = 1;
/** Times the square root of what is on show, so that each further animal draws a little less. */
const VISITORS_PER_HOUR = 0.6;
/** A few people walk even an empty park, so a player with no coins and no animals has a way back. */
const STROLLERS_PER_HOUR = 0.5;

/** By day, visitors pay to see the animals that are in pens. */
export function takeEntries(zoo: Zoo, { night }: Moment): void {
  if (night) return;
  let onShow = 0;
  for (const animal of zoo.animals) {
    if (animal.place === "pen") onShow += attractivenessOf(animal);
  }
  zoo.gateQueue += (STROLLERS_PER_HOUR + VISITORS_PER_HOUR * Math.sqrt(onShow)) / TICKS_PER_HOUR;
  const visitors = Math.floor(zoo.gateQueue);
  zoo.gateQueue -= visitors;
  earn(zoo, visitors * ENTRY_PRICE, "visitors");
}
