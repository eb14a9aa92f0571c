import { MARKET_BAND } from "@builazoo/shared/economy";
import { priceInFullHealth } from "@builazoo/shared/rules/market/favours";
import { biomeOfWeek } from "@builazoo/shared/rules/market/reserves";
import { weekOf } from "@builazoo/shared/rules/time";
import { readGoingPrices } from "../../market/going-prices.ts";
import type { Asking } from "../../sim/commands/list-animal.ts";
import { hasGrownNewborns, sortOutNewborns } from "../../sim/desk/surplus.ts";
import type { Zoo } from "../../sim/zoo.ts";
import type { World } from "../../world/world.ts";
import type { ZooContext } from "../context.ts";

export const TICKS_BETWEEN_ROUNDS = 20;

export function reserveBiomeFor(zoo: Zoo, { mapSeed }: World): number {
  return biomeOfWeek(mapSeed, weekOf(zoo.worldTick));
}

/** The part of a zoo's standing orders that needs the market, and so cannot be done in a tick. */
export class SurplusRounds {
  private nextRoundAt = 0;

  constructor(private readonly context: ZooContext) {}

  /** The offers to make now. Each is at the going price in full health, which probation never counts as a favour. */
  async askingsOf(zoo: Zoo): Promise<Asking[]> {
    const { db, world } = this.context;
    if (zoo.worldTick < this.nextRoundAt || !hasGrownNewborns(zoo)) return [];
    this.nextRoundAt = zoo.worldTick + TICKS_BETWEEN_ROUNDS;
    const surplus = sortOutNewborns(zoo, reserveBiomeFor(zoo, world));
    if (surplus.length === 0) return [];
    const prices = await readGoingPrices(db, zoo.worldTick);
    return surplus.map((animal) => ({
      animal_id: animal.id,
      price: Math.min(MARKET_BAND.max, priceInFullHealth(prices.goodsOf(animal))),
    }));
  }
}
