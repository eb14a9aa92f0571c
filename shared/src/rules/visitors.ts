import type { Rarity } from "./animal.ts";

/** How far, in tiles, an animal draws visitors from. A legendary one reaches the whole zoo, however large. */
export const DRAW_RADIUS: Readonly<Record<Rarity, number>> = { 1: 2, 2: 3, 3: 5, 4: 8, 5: Number.POSITIVE_INFINITY };

/** A few people walk even an empty park, so a player with no coins and no animals has a way back. */
const STROLLERS_PER_HOUR = 1;
/** Times the square root of what is on show, so that each further animal draws a little less. */
const VISITORS_PER_HOUR = 0.8;
const NIGHT_FACTOR = 0.1;
const DONATION_CHANCE_PER_RARITY = 0.1;

/** `onShow` is the attractiveness of the animals in pens, less the death penalty; `pull` is that of a city. */
export function visitorsPerHour(onShow: number, pull: number, night: boolean): number {
  return pull * (STROLLERS_PER_HOUR + VISITORS_PER_HOUR * Math.sqrt(Math.max(0, onShow))) * (night ? NIGHT_FACTOR : 1);
}

/** That a visitor who has come to see an animal leaves a coin, if it is well and its tile is not filthy. */
export function chanceOfADonation(rarity: Rarity): number {
  return DONATION_CHANCE_PER_RARITY * rarity;
}
