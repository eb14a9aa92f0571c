import { DECORATION_KINDS, FENCE_STYLES, PATH_STYLES, SIGN_BOARDS } from "@builazoo/shared/catalog/decorations";
import { FACILITY_NAMES } from "@builazoo/shared/catalog/facilities";
import { GOAL_IDS } from "@builazoo/shared/catalog/goals";
import { GEAR_IDS } from "@builazoo/shared/catalog/items";
import { PROJECT_IDS } from "@builazoo/shared/catalog/research";
import { ALL_SPECIES, nativesOf } from "@builazoo/shared/catalog/species";
import { isDying } from "@builazoo/shared/rules/animals/animal";
import { EGG_KINDS } from "@builazoo/shared/rules/animals/loot";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import fc from "fast-check";
import { createEgg } from "../../src/sim/animals/loot.ts";
import { renewContracts } from "../../src/sim/deliveries/contracts.ts";
import { startDelivery } from "../../src/sim/deliveries/deliveries.ts";
import { diceFrom, pick, roll, rollBetween, rollId } from "../../src/sim/dice.ts";
import { establishedZoo } from "../../src/sim/founding.ts";
import { depositsOf } from "../../src/sim/market/deposits.ts";
import {
  collectRefund,
  collectSale,
  collectUnsold,
  fetchWanted,
  sendTruck,
  takeProceeds,
} from "../../src/sim/market/inputs.ts";
import { bearFromStud, collectStudFee } from "../../src/sim/market/studs.ts";
import { markPresent } from "../../src/sim/owner/presence.ts";
import { ownedBy } from "../../src/sim/zoo.ts";
import { charter, order, seedNumbered } from "./zoo.ts";

// Random lives of a zoo. Each choice is aimed at what the zoo has, so that most commands are accepted.

const NOBODY = "00000000-0000-4000-8000-000000000000";

const idOfOne = (dice, items) => (items.length > 0 ? pick(dice, items).id : NOBODY);
const anAnimal = (zoo, dice) => ({ animal_id: idOfOne(dice, ownedBy(zoo)) });
const aFlag = (dice) => roll(dice) < 0.7;

/** Mostly one that an animal can stand on. */
function aTile({ plot }, dice) {
  const anywhere = { x: rollBetween(dice, 0, plot.width), y: rollBetween(dice, 0, plot.height) };
  const { x, y } = aFlag(dice) ? pick(dice, terrainOf(plot).grounds.filter(Boolean)) : anywhere;
  return { x, y };
}

function anArea(zoo, dice) {
  return { ...aTile(zoo, dice), width: rollBetween(dice, 1, 6), height: rollBetween(dice, 1, 4) };
}

function aDecoratedTile(zoo, dice) {
  const { x, y } = zoo.plot.decorations.length > 0 ? pick(dice, zoo.plot.decorations) : aTile(zoo, dice);
  return { x, y };
}

/** The fields of each command. */
export const COMMANDS = {
  buy_gear: (_zoo, dice) => ({ gear: pick(dice, GEAR_IDS) }),
  wield_gear: ({ strife }, dice) => ({ gear: pick(dice, [...Object.keys(strife.wear), "net"]) }),
  feed_animal: anAnimal,
  heal_animal: ({ animals }, dice) => ({
    animal_id: idOfOne(
      dice,
      animals.filter(({ health }) => health < 100),
    ),
  }),
  move_animal: (zoo, dice) => ({ ...anAnimal(zoo, dice), ...aTile(zoo, dice) }),
  release_animal: anAnimal,
  leave_shelter: ({ animals }, dice) => ({
    animal_id: idOfOne(
      dice,
      animals.filter(({ place }) => place === "shelter"),
    ),
  }),
  send_to_nursery: anAnimal,
  allow_breeding: (zoo, dice) => ({ ...anAnimal(zoo, dice), allowed: aFlag(dice) }),
  rename_animal: (zoo, dice) => ({ ...anAnimal(zoo, dice), name: pick(dice, ["Zoé", "Rex"]) }),
  clean_pen: aTile,

  pair_animals: ({ animals }, dice) => {
    const { id, type } = animals.length > 0 ? pick(dice, animals) : { id: NOBODY };
    return {
      animal_id: id,
      partner_id: idOfOne(
        dice,
        animals.filter((other) => other.type === type),
      ),
    };
  },
  unpair_animal: anAnimal,
  mark_favourite: (zoo, dice) => ({ ...anAnimal(zoo, dice), is_favourite: aFlag(dice) }),
  tag_animal: (zoo, dice) => ({ ...anAnimal(zoo, dice), tag: pick(dice, ["Line A", "Keep"]), is_tagged: aFlag(dice) }),
  set_standing_orders: (_zoo, dice) => ({
    ...{ bar_newborns: aFlag(dice), keep: rollBetween(dice, 1, 4), list_surplus: aFlag(dice) },
    ...{ keep_for_contracts: aFlag(dice), keep_for_reserve: aFlag(dice) },
  }),
  set_breeding_goal: (_zoo, dice) => ({ species: pick(dice, ALL_SPECIES).id }),
  drop_breeding_goal: () => ({}),
  bid_farewell: ({ animals }, dice) => ({ animal_id: idOfOne(dice, animals.filter(isDying)) }),

  build_pen: anAnimal,
  paint_biome: (zoo, dice) => ({ ...anArea(zoo, dice), biome: rollBetween(dice, 0, 14) }),
  build_fence: anArea,
  build_path: anArea,
  clear_area: anArea,
  place_feeder: aTile,
  place_thermostat: (zoo, dice) => ({
    ...aTile(zoo, dice),
    kind: pick(dice, ["heater", "cooler"]),
    level: rollBetween(dice, -3, 3),
  }),
  move_building: (zoo, dice) => ({ ...aTile(zoo, dice), kind: pick(dice, ["shop", "lab", "research"]) }),
  undo_works: () => ({}),

  place_decoration: (zoo, dice) => ({ ...aTile(zoo, dice), kind: pick(dice, DECORATION_KINDS.slice(0, 20)) }),
  move_decoration: (zoo, dice) => {
    const { x, y } = aTile(zoo, dice);
    return { ...aDecoratedTile(zoo, dice), to_x: x, to_y: y };
  },
  remove_decoration: aDecoratedTile,
  style_fences: (zoo, dice) => ({ ...anArea(zoo, dice), style: pick(dice, FENCE_STYLES.slice(0, 4)) }),
  style_paths: (zoo, dice) => ({ ...anArea(zoo, dice), style: pick(dice, PATH_STYLES.slice(0, 3)) }),
  name_pen: (zoo, dice) => ({ ...aTile(zoo, dice), ...(aFlag(dice) && { name: "Big cats" }) }),
  rename_zoo: () => ({ name: "Renamed" }),
  choose_sign: ({ album }, dice) => ({ board: pick(dice, SIGN_BOARDS), species: pick(dice, Object.keys(album)) }),

  upgrade: (_zoo, dice) => ({ facility: pick(dice, FACILITY_NAMES) }),
  start_research: (_zoo, dice) => ({ project: pick(dice, PROJECT_IDS) }),
  buy_egg: (_zoo, dice) => ({ kind: pick(dice, EGG_KINDS) }),
  hire_keeper: () => ({}),
  dismiss_keeper: () => ({}),
  set_orders: (_zoo, dice) => ({ feed: aFlag(dice), clean: aFlag(dice), heal_under: rollBetween(dice, 0, 90) }),
  dismiss_report: () => ({}),
  read_notices: () => ({ up_to: 1 }),
  claim_goal: (_zoo, dice) => ({ goal: pick(dice, GOAL_IDS) }),

  list_animal: (zoo, dice) => ({ ...anAnimal(zoo, dice), price: rollBetween(dice, 20, 40) }),
  reprice_offer: (zoo, dice) => ({ offer_id: idOfOne(dice, zoo.offers), price: rollBetween(dice, 20, 40) }),
  cancel_offer: (zoo, dice) => ({ offer_id: idOfOne(dice, zoo.offers) }),
  hold_offer: (_zoo, dice) => ({ offer_id: rollId(dice) }),
  release_hold: () => ({}),
  buy_offer: (_zoo, dice) => ({ offer_id: rollId(dice), price: rollBetween(dice, 5, 40) }),

  post_wanted: (zoo, dice) => ({
    species: pick(dice, ALL_SPECIES).id,
    not_kin_to: anAnimal(zoo, dice).animal_id,
    price: rollBetween(dice, 5, 40),
  }),
  cancel_wanted: (zoo, dice) => ({ wanted_id: idOfOne(dice, zoo.wanted) }),
  fill_wanted: (zoo, dice) => ({ ...anAnimal(zoo, dice), wanted_id: rollId(dice) }),

  fill_contract: (zoo, dice) => ({ ...anAnimal(zoo, dice), contract_id: idOfOne(dice, zoo.contracts) }),
  send_to_reserve: anAnimal,

  allow_trade: (zoo, dice) => ({ ...anAnimal(zoo, dice), allowed: aFlag(dice) }),
  send_proposal: (zoo, dice) => ({
    zoo_id: rollId(dice),
    give_coins: rollBetween(dice, 0, 20),
    ...(aFlag(dice) && { give_animal_id: anAnimal(zoo, dice).animal_id }),
  }),
  accept_proposal: (_zoo, dice) => ({ proposal_id: rollId(dice) }),
  decline_proposal: (_zoo, dice) => ({ proposal_id: rollId(dice) }),
  withdraw_proposal: (zoo, dice) => ({ proposal_id: idOfOne(dice, depositsOf(zoo, "proposal")) }),

  offer_stud: (zoo, dice) => ({ ...anAnimal(zoo, dice), fee: rollBetween(dice, 0, 40) }),
  withdraw_stud: ({ studs }) => ({ animal_id: studs[0]?.animal_id ?? NOBODY }),
  hire_stud: (zoo, dice) => ({ ...anAnimal(zoo, dice), stud_id: rollId(dice), fee: rollBetween(dice, 0, 40) }),

  start_auction: (zoo, dice) => ({ ...anAnimal(zoo, dice), price: rollBetween(dice, 5, 40) }),
  cancel_auction: (zoo, dice) => ({ auction_id: idOfOne(dice, depositsOf(zoo, "auction")) }),
  place_bid: (_zoo, dice) => ({ auction_id: rollId(dice), coins: rollBetween(dice, 5, 40) }),
};

/** What each kind of letter does, to the oldest offer, order or stud. */
export const LETTERS = {
  offer_sold: (zoo) => zoo.offers.slice(0, 1).map(({ id }) => collectSale(zoo, id, 19)),
  offer_expired: (zoo) => zoo.offers.slice(0, 1).map(({ id }) => collectUnsold(zoo, id)),
  wanted_expired: (zoo) => zoo.wanted.slice(0, 1).map(({ id }) => collectRefund(zoo, id)),
  wanted_filled: (zoo, dice) => zoo.wanted.slice(0, 1).map(({ id }) => fetchWanted(zoo, id, aTrip(zoo, id, dice))),
  stud_hired: (zoo) =>
    zoo.studs.slice(0, 1).map(({ animal_id }) => {
      collectStudFee(zoo, animal_id, 19);
      return { type: "stud_hired", proceeds: 19 };
    }),
};

const INPUTS = [
  ...Object.keys(COMMANDS),
  ...Object.keys(LETTERS),
  "buy_gear",
  "place_decoration",
  "presence",
  "blunder",
  "blunder",
];

export const histories = fc.record({
  seed: fc.nat().map(seedNumbered),
  region: fc.nat(14),
  coins: fc.constantFrom(0, 3000),
  isLearned: fc.boolean(),
  steps: fc.array(
    fc.record({ input: fc.constantFrom(...INPUTS), luck: fc.nat().map(seedNumbered), ticks: fc.nat(200) }),
    { minLength: 75, maxLength: 95 },
  ),
});

/** Its owner is there for the first five hours, and one of its animals has a day to live. */
export function found({ seed, region, coins, isLearned }) {
  const dice = diceFrom(seed);
  const kept = [nativesOf(region), ALL_SPECIES, ALL_SPECIES].map((candidates) => pick(dice, candidates));
  const zoo = establishedZoo(charter({ seed, region, presentUntil: charter().worldTick + 300 }), kept);
  zoo.animals[0].age = zoo.animals[0].lifespan - 24 * 60;
  const onSale = kept.map(({ id }) => ({ type: id, price: 12 }));
  renewContracts(zoo, { alive: [], onSale, diceFor: () => dice });
  return Object.assign(
    zoo,
    { coins },
    isLearned && { renown: 100, researched: PROJECT_IDS.filter((_, index) => index % 5 < 4) },
  );
}

/** Applies one step's input, and plays the market's part in it. */
export function play(zoo, { input, luck }) {
  const dice = diceFrom(luck);
  if (input === "presence") {
    markPresent(zoo, zoo.worldTick + 900);
    return { ok: true, events: [] };
  }
  if (input === "blunder") {
    // The owner stays to watch a pen painted in the colour that is worst for one of its animals.
    const { x, y, colorId } = zoo.animals.find(({ place }) => place === "pen") ?? { x: 3, y: 2, colorId: 0 };
    const area = { x: Math.max(0, x - 3), y: Math.max(0, y - 2), width: 7, height: 5 };
    const outcome = order(zoo, "paint_biome", { ...area, biome: (colorId + 7) % 15 });
    if (outcome.ok) markPresent(zoo, zoo.worldTick + 1800);
    return outcome;
  }
  if (input in LETTERS) {
    const events = LETTERS[input](zoo, dice);
    return { ok: events.length > 0, events };
  }
  const outcome = order(zoo, input, COMMANDS[input](zoo, dice));
  // In the game every command is a sign of life. Only this one would otherwise look like a death in its owner's absence.
  if (input === "bid_farewell" && outcome.ok) markPresent(zoo, zoo.worldTick + 300);
  const { request } = outcome;
  if (request?.type === "buy") return { ...outcome, events: [sendTruck(zoo, aTrip(zoo, request.offerId, dice))] };
  if (request?.type === "send") {
    const to = { kind: "reserve", name: "savanna", x: 260, y: 25 };
    startDelivery(zoo, { dealId: request.dealId, to, animal: request.animal, coins: 0, renown: 4 });
  }
  if (request?.type === "hire") {
    const stud = { ...request.mate, id: request.studId, pedigree: [] };
    return { ...outcome, events: [bearFromStud(zoo, request.mate, stud).event] };
  }
  if (request?.type === "fill") return { ...outcome, events: [takeProceeds(zoo, request.dealId, request.animal, 19)] };
  return outcome;
}

function aTrip(zoo, offerId, dice) {
  const egg = createEgg(zoo, pick(dice, ALL_SPECIES), rollBetween(dice, 1, 5), rollBetween(dice, 0, 14));
  const animal = aFlag(dice) ? { ...egg, incubation: 0, age: rollBetween(dice, 0, 10_000) } : egg;
  const dueAt = zoo.worldTick + rollBetween(dice, 8, 90);
  return { offerId, seller: { x: 0, y: 0 }, departedAt: zoo.worldTick, dueAt, animal };
}
