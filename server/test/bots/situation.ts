import { randomUUID } from "node:crypto";
import { ALL_SPECIES, SPECIES } from "@builazoo/shared/catalog/species";
import { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { PERSONALITIES } from "../../src/bots/personalities/personalities.ts";
import { DEFAULT_TUNING } from "../../src/bots/tuning.ts";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { admit } from "../../src/sim/animals/placement.ts";
import { diceFrom } from "../../src/sim/dice.ts";
import { establishedZoo } from "../../src/sim/founding.ts";
import { charter } from "../support/zoo.ts";

const PLENTY = 50;
export const CENSUS = ALL_SPECIES.map(({ id, nativeBiome }) => ({ species: id, color_id: nativeBiome, count: PLENTY }));

/** A bot with a line of four common zebras, in a world where every natural coat is common. */
export function situationOf(changes = {}) {
  const zoo = establishedZoo(charter(), [SPECIES.zebra]);
  for (const animal of zoo.animals) Object.assign(animal, { rarity: 1, age: Math.ceil(animal.lifespan / 4) });
  Object.assign(zoo, { coins: 2000, shown: zoo.album });
  return {
    zoo,
    strategy: PERSONALITIES.trader,
    lines: [SPECIES.zebra],
    tuning: DEFAULT_TUNING,
    dice: diceFrom(charter().seed),
    offers: [],
    wanted: [],
    proposals: [],
    auctions: [],
    studs: [],
    prices: new GoingPrices(CENSUS, []),
    census: new Map(CENSUS.map(({ species, count }) => [species, count])),
    payments: new Map(),
    activePlayers: 20,
    reserveBiome: undefined,
    ...changes,
  };
}

/** Mature, and kin to none. */
export function animalOf({ zoo }, type, { rarity = 1, colorId = SPECIES[type].nativeBiome, ...changes } = {}) {
  const egg = createEgg(zoo, SPECIES[type], rarity, colorId);
  return { ...egg, incubation: 0, age: Math.ceil(egg.lifespan / 4), ...changes };
}

export function give(situation, type, changes) {
  return admit(situation.zoo, animalOf(situation, type, changes));
}

/** Puts an animal on another zoo's stall, at a share of its going price. */
export function addOffer(situation, animal, share = 1, { isBot = true, earlierSales = [] } = {}) {
  const price = Math.floor(situation.prices.of(animal) * share);
  const offer = { id: randomUUID(), price, animal, earlierSales, seller: { id: "seller", isBot } };
  situation.offers.push(offer);
  return offer;
}

export function addContract({ zoo }, terms) {
  const usual = { kind: "species", color_id: null, least_rarity: 1, coins: 50, city: { name: "Belmont" } };
  const contract = { id: randomUUID(), ...usual, ...terms };
  zoo.contracts.push(contract);
  return contract;
}

/** On a copy, since what a bot works out from a situation is kept with it. */
export function decideAll(habit, situation) {
  return [habit.decide({ ...situation }) ?? []].flat().map(({ intention }) => intention);
}

export function decide(habit, situation) {
  return decideAll(habit, situation)[0];
}
