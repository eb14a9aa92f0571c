import { DONATION, VISITORS } from "../../economy.ts";
import type { Rarity } from "../animals/animal.ts";

/** How far, in tiles, an animal draws visitors from. A legendary one reaches the whole zoo, however large. */
export const DRAW_RADIUS: Readonly<Record<Rarity, number>> = { 1: 2, 2: 3, 3: 5, 4: 8, 5: Number.POSITIVE_INFINITY };

/** `onShow` is the attractiveness of the animals in pens, less the death penalty; `pull` is that of a city. */
export function visitorsPerHour(onShow: number, pull: number, night: boolean): number {
  const { strollersPerHour, drawnPerHour, nightFactor } = VISITORS;
  return pull * (strollersPerHour + drawnPerHour * Math.sqrt(Math.max(0, onShow))) * (night ? nightFactor : 1);
}

/** The share of those visitors who buy a ticket. The others have a pass, and a larger zoo has more such regulars. */
export function ticketShare(onShow: number): number {
  return VISITORS.ticketShare / Math.sqrt(visitorsPerHour(onShow, 1, false));
}

/** That a visitor with a ticket makes a donation to an animal, if it is well and its tile is not filthy. */
export function chanceOfADonation(rarity: Rarity): number {
  return DONATION.chancePerRarity * rarity;
}
