import { BOT_SELLING } from "@builazoo/shared/economy";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { priceLevel, suggestedPrice } from "@builazoo/shared/rules/market/prices";
import { OFFER_TICKS, priceBand } from "@builazoo/shared/rules/market/trade";
import { fairBid, fulfils } from "@builazoo/shared/rules/market/wanted";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { ShownWanted } from "../../market/wanted/browse.ts";
import { roll } from "../../sim/dice.ts";
import type { Resident } from "../../sim/zoo.ts";
import { OVERDUE_TICKS } from "../calls.ts";
import { stockOf } from "../stock.ts";
import type { Decision, Habit, Situation } from "../strategy.ts";

const MARKDOWN_AFTER = 2 * TICKS_PER_DAY;
const MOST_SPARE = 3;

export const fillOrders: Habit = {
  times: 8,
  decide(situation) {
    const playersFirst = situation.wanted.toSorted((a, b) => Number(a.buyer.is_bot) - Number(b.buyer.is_bot));
    return playersFirst.flatMap((order) => answer(order, situation) ?? [])[0];
  },
};

/** With a spare animal, or one on offer. For a player it also parts with one that it keeps, and at its value with any. */
function answer(order: ShownWanted, situation: Situation): Decision | undefined {
  const { pairs, kept, spare } = stockOf(situation);
  const isOverdue = !order.buyer.is_bot && situation.zoo.worldTick >= order.postedTick + OVERDUE_TICKS;
  const goodwill = isOverdue && order.price >= fairBid(order.least_rarity) ? BOT_SELLING.goodwill : 0;
  const would = (animal: Animal, least?: number): boolean =>
    animal.type === order.species &&
    fulfils(order, { ...animal, stage: stageOf(animal) }) &&
    order.price >= Math.min(least ?? floorOf(animal, situation), marketValue(animal) - goodwill) &&
    order.price <= priceBand(marketValue(animal)).max;
  const fitting = [
    ...[...spare, ...(order.buyer.is_bot ? [] : kept)].filter((animal) => would(animal)),
    ...(order.buyer.is_bot ? [] : pairs.filter((animal) => would(animal, marketValue(animal)))),
  ].find((animal) => isSaleable(animal, situation));
  if (fitting) {
    const reason = `${order.price} for a ${order.species} worth ${marketValue(fitting)}`;
    return { intention: { type: "fill_wanted", wanted_id: order.id, animal_id: fitting.id }, reason };
  }
  const listing = situation.zoo.offers.find(({ animal }) => would(animal));
  return listing && { intention: { type: "cancel_offer", offer_id: listing.id }, reason: "To fill an order with it" };
}

export const markDown: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, tuning } = situation;
    const [shown] = zoo.offers;
    // It has been on show at least since the offer before it would have ended.
    if (!shown || zoo.worldTick < Math.max(shown.listedAt, shown.expiresAt - OFFER_TICKS) + MARKDOWN_AFTER) {
      return undefined;
    }
    const lower = Math.floor(shown.price * (1 - tuning.markdown_percent / 100));
    const price = Math.max(floorOf(shown.animal, situation), lower);
    if (price >= shown.price) return undefined;
    return { intention: { type: "reprice_offer", offer_id: shown.id, price }, reason: `Unsold at ${shown.price}` };
  },
};

/** With nothing spare, it still shows one animal: an empty stall is no good to the map. */
export const list: Habit = {
  times: 4,
  decide(situation) {
    const { zoo, strategy, tuning, sales, dice } = situation;
    if (zoo.offers.length >= strategy.offers) return undefined;
    const { kept, spare } = stockOf(situation);
    const choices = [...scarcestFirst(spare, situation), ...(zoo.offers.length === 0 ? kept : [])];
    const animal = choices.find((choice) => isSaleable(choice, situation));
    if (!animal) return undefined;

    const value = marketValue(animal);
    const suggested = suggestedPrice(value, priceLevel(sales, animal.type));
    const asked = Math.round(suggested * (tuning.ask_percent / 100 + BOT_SELLING.spread * (2 * roll(dice) - 1)));
    const price = Math.max(floorOf(animal, situation), asked);
    const reason = `A ${animal.type} worth ${value}; recent sales suggest ${suggested}`;
    return { intention: { type: "list_animal", animal_id: animal.id, price }, reason };
  },
};

export const releaseSurplus: Habit = {
  times: 6,
  decide(situation) {
    const spare = scarcestFirst(stockOf(situation).spare, situation).filter((animal) => isSaleable(animal, situation));
    const animal = spare.length > MOST_SPARE ? spare.at(-1) : undefined;
    const reason = `${spare.length} spare animals, and no room on the market`;
    return animal && { intention: { type: "release_animal", animal_id: animal.id }, reason };
  },
};

/** By how few of its species the world has. The old come last. */
function scarcestFirst(animals: readonly Resident[], { census }: Situation): Resident[] {
  const appeal = (animal: Animal): number => (stageOf(animal) === "old" ? 0 : 1 / (1 + (census.get(animal.type) ?? 0)));
  return animals.toSorted((a, b) => appeal(b) - appeal(a));
}

/** By its value in full health, so that nobody gains by buying a bot's weak animal and healing it. */
function floorOf(animal: Animal, { tuning }: Situation): number {
  return Math.ceil((marketValue({ ...animal, health: 100 }) * tuning.floor_percent) / 100);
}

function isSaleable(animal: Resident, { zoo }: Situation): boolean {
  return animal.listableAt <= zoo.tick;
}
