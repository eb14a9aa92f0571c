import { FEE_PERCENT, LOW_PRICE_PERCENT, RESALE_DAYS } from "../../economy.ts";
import { distanceBetween, type Point } from "../map/geography.ts";
import { TICKS_PER_DAY, TICKS_PER_REAL_DAY } from "../time.ts";

/** An offer or an order lasts through several visits of a player who comes twice a day. */
export const OFFER_TICKS = 3 * TICKS_PER_REAL_DAY;
/**
 * In real seconds, since it is a hand that holds. After a hold comes a pause for its zoo, and a gap for every zoo,
 * so that two accounts cannot keep an offer from the others by turns.
 */
export const HOLD = { seconds: 8, pauseSeconds: 20, gapSeconds: 3 };
export const RESALE_DELAY = RESALE_DAYS * TICKS_PER_DAY;

const TRIP = { loadingTicks: 8, mapUnitsPerTick: 40, longest: 90 };

export function feeOn(price: number): number {
  return Math.ceil((price * FEE_PERCENT) / 100);
}

export function isLowPrice(price: number, value: number): boolean {
  return price * 100 < value * LOW_PRICE_PERCENT;
}

/** Ticks for the truck to drive to a seller and back. */
export function tripTicks(home: Point, seller: Point, speed: number): number {
  const distance = distanceBetween(home, seller);
  const atFirstLevel = Math.min(TRIP.longest, TRIP.loadingTicks + Math.round(distance / TRIP.mapUnitsPerTick));
  return Math.ceil(atFirstLevel / speed);
}
