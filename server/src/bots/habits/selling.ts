import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import { BOT_SELLING, MARKET_BAND } from "@builazoo/shared/economy";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import { rankOf, stallPlaces, TOP_RANK } from "@builazoo/shared/rules/renown";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { ShownWanted } from "../../market/wanted/browse.ts";
import { roll } from "../../sim/dice.ts";
import type { Listing, Resident } from "../../sim/zoo.ts";
import { OVERDUE_TICKS } from "../calls.ts";
import { cheapestFirst, expendable } from "../needs.ts";
import { isEndangered, stockOf } from "../stock.ts";
import type { Decision, Decisions, Habit, Situation } from "../strategy.ts";

/** Besides those on its stall. */
const MOST_SPARE = 2;
/** So that a newcomer finds something cheap on every stall. */
const COMMONS_ON_STALL = 2;

export const fillOrders: Habit = {
  times: 8,
  decide(situation) {
    const { zoo, wanted } = situation;
    const species = new Set([...zoo.animals, ...zoo.offers.map(({ animal }) => animal)].map(({ type }) => type));
    const playersFirst = wanted
      .filter((order) => species.has(order.species))
      .sort((a, b) => Number(a.buyer.is_bot) - Number(b.buyer.is_bot));
    return playersFirst.map((order) => answer(order, situation)).find(Boolean);
  },
};

/** With a spare animal, or one from its stall. For a player it also parts with an heir, but never with a pair. */
function answer(order: ShownWanted, situation: Situation): Decisions | undefined {
  const would = (animal: Animal): boolean =>
    animal.type === order.species &&
    fulfils(order, { ...animal, stage: stageOf(animal) }) &&
    order.price >= leastFor(animal, order, situation);
  const fillWith = (animal: Animal): Decision => ({
    intention: { type: "fill_wanted", wanted_id: order.id, animal_id: animal.id },
    reason: `${order.price} for a ${order.species} that goes for ${situation.prices.of(animal)}`,
  });
  const choices = order.buyer.is_bot ? stockOf(situation).spare : expendable(situation);
  const fitting = choices.find((animal) => would(animal) && isSaleable(animal, situation));
  if (fitting) return fillWith(fitting);
  const listing = situation.zoo.offers.find(({ animal }) => would(animal));
  return listing && offTheStall(listing, fillWith(listing.animal));
}

/** Both are decided at once: back on its grounds, the animal might look like one to keep. */
export function offTheStall({ id }: Listing, use: Decision): Decisions {
  return [{ intention: { type: "cancel_offer", offer_id: id }, reason: use.reason }, use];
}

/** An order cannot ask for an age, so a young animal goes for what a mature one would. */
function leastFor(animal: Animal, order: ShownWanted, { zoo, prices, tuning }: Situation): number {
  const least = Math.ceil((prices.ofVariant(animal.type, animal.colorId, animal.rarity) * tuning.floor_percent) / 100);
  const isOverdue = !order.buyer.is_bot && zoo.worldTick >= order.postedTick + OVERDUE_TICKS;
  const isFair = order.price >= prices.ofVariant(order.species, order.color_id, order.least_rarity);
  return isOverdue && isFair ? least - BOT_SELLING.goodwill : least;
}

/** Negative while it has more spare animals than free places on its stall. */
export function placesLeft(situation: Situation): number {
  const { renown, offers } = situation.zoo;
  return stallPlaces(rankOf(renown)) - offers.length - stockOf(situation).spare.length;
}

/** Spare, or on its stall. */
export function countForSale(species: SpeciesId, situation: Situation): number {
  const animals = [...stockOf(situation).spare, ...situation.zoo.offers.map(({ animal }) => animal)];
  return animals.filter(({ type }) => type === species).length;
}

/** With nothing spare, it still shows one animal: an empty stall is no good to the map. */
export const list: Habit = {
  times: stallPlaces(TOP_RANK),
  decide(situation) {
    const { zoo, tuning, prices, dice } = situation;
    if (zoo.offers.length >= stallPlaces(rankOf(zoo.renown))) return undefined;
    const { kept, spare } = stockOf(situation);
    const lacksCommons = zoo.offers.filter(({ animal }) => isCommon(animal)).length < COMMONS_ON_STALL;
    const choices = [
      // Nothing ages on a stall, so the last of a species wait there for the labs to make them mates.
      ...spare.filter(({ type }) => isEndangered(type, situation)),
      ...(lacksCommons ? expendable(situation).filter(isCommon) : []),
      ...freshestFirst(spare, situation),
      ...(zoo.offers.length === 0 ? kept : []),
    ];
    // An animal does not grow on a stall, and no city takes an egg.
    const animal = choices.find((choice) => isSaleable(choice, situation) && choice.incubation === 0);
    if (!animal) return undefined;

    const going = prices.of(animal);
    const asked = Math.round(going * (tuning.ask_percent / 100 + BOT_SELLING.spread * (2 * roll(dice) - 1)));
    const price = Math.min(MARKET_BAND.max, Math.max(floorOf(animal, situation), asked));
    return {
      intention: { type: "list_animal", animal_id: animal.id, price },
      reason: `Such a ${animal.type} goes for ${going}`,
    };
  },
};

/**
 * Marks down the offer on its sign. Once that is as low as it will go, the oldest offer is taken off the stall, to make
 * way for another or to come back on the sign at today's price.
 */
export const refreshSign: Habit = {
  times: 1,
  decide(situation) {
    const { zoo, tuning } = situation;
    const [oldest, shown] = [zoo.offers[0], zoo.offers.at(-1)];
    if (!oldest || !shown || zoo.worldTick < shown.listedAt + TICKS_PER_HOUR) return undefined;
    const lower = Math.floor(shown.price * (1 - tuning.markdown_percent / 100));
    const price = Math.max(floorOf(shown.animal, situation), lower);
    return price < shown.price
      ? { intention: { type: "reprice_offer", offer_id: shown.id, price }, reason: `Unsold at ${shown.price}` }
      : { intention: { type: "cancel_offer", offer_id: oldest.id }, reason: "To put another offer on its sign" };
  },
};

export const releaseSurplus: Habit = {
  times: 6,
  decide(situation) {
    const isLastOfALine = ({ type }: Animal): boolean =>
      situation.lines.some(({ id }) => id === type) && countForSale(type, situation) === 1;
    const spare = stockOf(situation).spare.filter(
      (animal) => isSaleable(animal, situation) && animal.incubation === 0 && !isLastOfALine(animal),
    );
    if (spare.length <= MOST_SPARE) return undefined;
    const animal = cheapestFirst(spare, situation).find(({ type }) => !isEndangered(type, situation));
    const reason = `${spare.length} spare animals, and no room on its stall`;
    return animal && { intention: { type: "release_animal", animal_id: animal.id }, reason };
  },
};

/** By how few of its variant are for sale, here and elsewhere. The old come last. */
function freshestFirst(animals: readonly Resident[], { zoo, offers }: Situation): Resident[] {
  const glutOf = (animal: Animal): number =>
    stageOf(animal) === "old"
      ? offers.length
      : [...offers, ...zoo.offers].filter(
          (offer) => offer.animal.type === animal.type && offer.animal.colorId === animal.colorId,
        ).length;
  const gluts = new Map(animals.map((animal) => [animal, glutOf(animal)]));
  return animals.toSorted((a, b) => (gluts.get(a) ?? 0) - (gluts.get(b) ?? 0));
}

/** By its price in full health, so that nobody gains by buying a bot's weak animal and healing it. */
function floorOf(animal: Animal, { prices, tuning }: Situation): number {
  return Math.ceil((prices.of({ ...animal, health: 100 }) * tuning.floor_percent) / 100);
}

function isCommon(animal: Animal): boolean {
  return animal.rarity === 1 && animal.colorId === SPECIES[animal.type].nativeBiome && stageOf(animal) !== "old";
}

function isSaleable(animal: Resident, { zoo }: Situation): boolean {
  return animal.listableAt <= zoo.tick;
}
