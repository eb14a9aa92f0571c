import { BOT_BUYING, MARKET_BAND } from "@builazoo/shared/economy";
import { MAX_WANTED, type Wanted } from "@builazoo/shared/rules/market/wanted";
import { isFull } from "../../sim/animals/capacity.ts";
import { type Need, needsOf } from "../needs.ts";
import { canSpare, type Habit, type Situation } from "../strategy.ts";

/** An order is posted anew once the going price has moved this many times up or down. */
const PRICE_DRIFT = 1.5;

export const withdrawOrders: Habit = {
  times: MAX_WANTED,
  decide(situation) {
    const needs = worthOrdering(situation);
    for (const order of situation.zoo.wanted) {
      const need = needs.find((each) => isFor(each, order));
      const drift = need && bidFor(need, situation) / order.price;
      if (drift && drift < PRICE_DRIFT && drift > 1 / PRICE_DRIFT) continue;
      const reason = need ? "The going price has moved" : `It can do without a ${order.species}`;
      return { intention: { type: "cancel_wanted", wanted_id: order.id }, reason };
    }
    return undefined;
  },
};

export const order: Habit = {
  times: MAX_WANTED,
  decide(situation) {
    const { zoo } = situation;
    if (zoo.wanted.length >= MAX_WANTED || isFull(zoo)) return undefined;
    for (const need of worthOrdering(situation)) {
      const price = bidFor(need, situation);
      if (zoo.wanted.some((posted) => isFor(need, posted)) || !canSpare(situation, price)) continue;
      return { intention: { type: "post_wanted", ...need.wish, price }, reason: need.reason };
    }
    return undefined;
  },
};

function worthOrdering(situation: Situation): Need[] {
  return needsOf(situation)
    .filter((need) => bidFor(need, situation) >= MARKET_BAND.min)
    .slice(0, MAX_WANTED);
}

function bidFor({ wish, mostCoins }: Need, { prices, tuning }: Situation): number {
  const going = prices.ofVariant(wish.species, wish.color_id, wish.least_rarity);
  return Math.floor((Math.min(going * BOT_BUYING.bid, mostCoins) * tuning.bid_percent) / 100);
}

function isFor({ wish }: Need, order: Wanted): boolean {
  return (
    order.species === wish.species &&
    order.color_id === (wish.color_id ?? null) &&
    order.least_rarity === wish.least_rarity &&
    order.kin_ids[0] === wish.not_kin_to
  );
}
