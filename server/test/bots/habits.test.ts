import { nativesOf, SPECIES } from "@builazoo/shared/catalog/species";
import { BOT_BUYING, BOT_TERMS } from "@builazoo/shared/economy";
import { LONELY_AFTER } from "@builazoo/shared/rules/animals/needs";
import { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import { rankNeededFor, renownFor, stallPlaces } from "@builazoo/shared/rules/renown";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { OVERDUE_TICKS } from "../../src/bots/calls.ts";
import { matchmake, planBirths } from "../../src/bots/habits/breeding.ts";
import { browse, buyFromPlayers, buyWhatItNeeds, reclaim } from "../../src/bots/habits/buying.ts";
import { fillContracts, helpTheReserve } from "../../src/bots/habits/delivering.ts";
import { hatch, upgrade } from "../../src/bots/habits/growing.ts";
import { comfortTheLonely } from "../../src/bots/habits/keeping.ts";
import { order, withdrawOrders } from "../../src/bots/habits/ordering.ts";
import { fillOrders, list, refreshSign } from "../../src/bots/habits/selling.ts";
import { applyCommand } from "../../src/sim/commands/apply.ts";
import { addContract, addOffer, animalOf, CENSUS, decide, decideAll, give, situationOf } from "./situation.ts";

/** Carries out what the habit decides, until it has nothing more to say. */
function follow(habit, situation) {
  const done = [];
  for (let intention = decide(habit, situation); intention; intention = decide(habit, situation)) {
    expect(applyCommand(situation.zoo, intention)).toMatchObject({ ok: true });
    expect(done.push(intention)).toBeLessThanOrEqual(habit.times);
  }
  return done;
}

describe("a bot with a contract", () => {
  it("buys the cheapest animal that would do, but not for nearly all the pay", () => {
    const situation = situationOf();
    const contract = addContract(situation, { species: "tiger", least_rarity: 2, coins: 100 });
    const [, , cheapest] = [1, 3, 2].map((rarity) => addOffer(situation, animalOf(situation, "tiger", { rarity })));
    expect(decide(buyWhatItNeeds, situation)).toMatchObject({ offer_id: cheapest.id });

    contract.coins = cheapest.price;
    expect(decide(buyWhatItNeeds, situation)).toBeUndefined();
  });

  it("orders one that nobody sells, and withdraws the order once it has the animal", () => {
    const situation = situationOf();
    const contract = addContract(situation, { species: "tiger", color_id: 0, coins: 160 });
    expect(follow(order, situation)).toMatchObject([{ type: "post_wanted", species: "tiger", color_id: 0 }]);
    expect(decide(withdrawOrders, situation)).toBeUndefined();

    const tiger = give(situation, "tiger", { colorId: 0 });
    expect(decide(withdrawOrders, situation)).toMatchObject({ type: "cancel_wanted" });
    expect(decide(fillContracts, situation)).toMatchObject({ contract_id: contract.id, animal_id: tiger.id });
  });

  it("takes the animal off its own stall", () => {
    const situation = situationOf();
    give(situation, "tiger");
    follow(list, situation);
    addContract(situation, { species: "tiger" });
    const { id } = situation.zoo.offers.find(({ animal }) => animal.type === "tiger");
    expect(decide(reclaim, situation)).toEqual({ type: "cancel_offer", offer_id: id });
  });

  it("gives up neither a breeding pair, nor one of the last of a species", () => {
    const situation = situationOf();
    addContract(situation, { species: "zebra" });
    expect(decide(fillContracts, situation)).toBeDefined();
    expect(decide(fillContracts, { ...situation, census: new Map([["zebra", 3]]) })).toBeUndefined();
    situation.zoo.animals = situation.zoo.animals.slice(0, 2);
    expect(decide(fillContracts, situation)).toBeUndefined();
  });

  it("for breeding buys a parent in the colour and a rarer mate, houses them, and delivers their young", () => {
    const situation = situationOf();
    const colorId = SPECIES.polar_bear.nativeBiome + 1;
    const terms = { kind: "breeding", species: "polar_bear", color_id: colorId, least_rarity: 2, coins: 500 };
    const contract = addContract(situation, terms);
    const mate = addOffer(situation, animalOf(situation, "polar_bear", { rarity: 2 }));
    const parent = addOffer(situation, animalOf(situation, "polar_bear", { colorId }));
    for (const { id, animal } of [parent, mate]) {
      expect(decide(buyWhatItNeeds, situation)).toMatchObject({ offer_id: id });
      give(situation, "polar_bear", animal);
    }
    expect(follow(matchmake, situation).map(({ type }) => type)).toEqual(["build_pen", "move_animal"]);
    expect(decide(fillContracts, situation)).toBeUndefined();

    const young = give(situation, "polar_bear", { colorId, rarity: 2, age: 0, breederId: situation.zoo.id });
    expect(decide(fillContracts, situation)).toMatchObject({ contract_id: contract.id, animal_id: young.id });
  });
});

describe("a bot that buys from a player", () => {
  const { pauseTicks, satiety, shares, markup } = BOT_BUYING;

  function buys(share, { paid, earlierSales, ...world } = {}) {
    const situation = situationOf(world);
    const { zoo, payments } = situation;
    if (paid) payments.set("seller", { coins: paid.coins, lastTick: zoo.worldTick - paid.ago });
    const animal = animalOf(situation, "tiger", { rarity: 5 });
    const sales = earlierSales?.(zoo.id, situation.prices.of(animal));
    addOffer(situation, animal, share, { isBot: false, earlierSales: sales });
    return decide(buyFromPlayers, situation) !== undefined;
  }

  it("pays the going price and little more", () => {
    expect([buys(1), buys(shares.fromAPlayer + 0.02)]).toEqual([true, false]);
  });

  it("takes only bargains for a while after any bot has bought from them", () => {
    const [lately, earlier] = [pauseTicks - 1, pauseTicks].map((ago) => ({ paid: { coins: 10, ago } }));
    expect([buys(1, lately), buys(shares.bargain, lately), buys(1, earlier)]).toEqual([false, true, true]);
  });

  it("makes no such pause for a lone player", () => {
    expect(buys(1, { paid: { coins: 10, ago: 0 }, activePlayers: 1 })).toBe(true);
  });

  it("pays less the more that bots have paid them, down to nothing", () => {
    const after = (coins) => ({ paid: { coins, ago: pauseTicks } });
    const halfWay = after((satiety.from + satiety.until) / 2);
    expect([buys(1, after(satiety.from)), buys(0.6, halfWay), buys(0.5, halfWay)]).toEqual([true, false, true]);
    expect(buys(0.02, after(satiety.until))).toBe(false);
  });

  it("pays little more than the player did, and never buys back what it sold", () => {
    const boughtAtHalf = { earlierSales: (_, going) => [{ sellerId: "another", price: going / 2 }] };
    expect([buys(1, boughtAtHalf), buys(markup / 2, boughtAtHalf)]).toEqual([false, true]);
    expect(buys(0.1, { earlierSales: (own, price) => [{ sellerId: own, price }] })).toBe(false);
  });
});

describe("a bot that sells", () => {
  it("asks by the going price of the variant", () => {
    const askedWith = (count) => {
      const census = CENSUS.map((variant) => ({ ...variant, count }));
      return decide(list, situationOf({ prices: new GoingPrices(census, []) })).price;
    };
    expect(askedWith(4)).toBeGreaterThanOrEqual(3 * askedWith(50));
  });

  it("keeps two commons on its stall, however many rarer animals it could sell", () => {
    const situation = situationOf();
    for (let count = 0; count < 8; count++) give(situation, "tiger", { rarity: 3, colorId: count });
    follow(list, situation);
    expect(situation.zoo.offers.map(({ animal }) => animal.rarity)).toEqual([
      1,
      1,
      ...Array(stallPlaces(1) - 2).fill(3),
    ]);
  });

  it("marks its sign down to the floor, and then makes way for another offer", () => {
    const situation = situationOf();
    const { zoo, prices } = situation;
    give(situation, "tiger", { rarity: 5 });
    follow(list, situation);
    expect(decide(refreshSign, situation)).toBeUndefined();

    zoo.worldTick += TICKS_PER_DAY;
    const [oldest, shown] = [zoo.offers[0], zoo.offers.at(-1)];
    shown.price = 2 * prices.of(shown.animal);
    for (let turn = 0; turn < 100; turn++) shown.price = decide(refreshSign, situation).price ?? shown.price;
    expect(shown.price).toBe(Math.ceil((prices.of(shown.animal) * BOT_TERMS.floor_percent) / 100));
    expect(decide(refreshSign, situation)).toEqual({ type: "cancel_offer", offer_id: oldest.id });
  });

  it("meets a player's fair order with a rarer animal only once it has waited, and a bot's never", () => {
    const situation = situationOf();
    give(situation, "tiger", { rarity: 2 });
    const terms = { species: "tiger", color_id: null, least_rarity: 1, kin_ids: [] };
    const price = situation.prices.ofVariant("tiger", null, 1);
    const fills = (waited, is_bot) => {
      const wanted = [{ ...terms, price, buyer: { is_bot }, postedTick: situation.zoo.worldTick - waited }];
      return decide(fillOrders, { ...situation, wanted }) !== undefined;
    };
    expect([fills(0, false), fills(OVERDUE_TICKS, false), fills(OVERDUE_TICKS, true)]).toEqual([false, true, false]);
  });

  it("fills an order from its stall, even with an animal that it would keep were it on its grounds", () => {
    const situation = situationOf();
    const { zoo } = situation;
    follow(list, situation);
    const [{ id: offer_id, animal }] = zoo.offers;
    zoo.animals = zoo.animals.slice(0, 1);
    const terms = { id: "order", species: "zebra", color_id: null, least_rarity: 1, kin_ids: [], price: 100 };
    expect(decideAll(fillOrders, { ...situation, wanted: [{ ...terms, buyer: { is_bot: false } }] })).toEqual([
      { type: "cancel_offer", offer_id },
      { type: "fill_wanted", wanted_id: "order", animal_id: animal.id },
    ]);
  });
});

describe("a bot", () => {
  it("orders new blood for a line that has lost its pair, or buys it if it is on sale", () => {
    const situation = situationOf();
    const [last] = situation.zoo.animals;
    situation.zoo.animals = [last];
    expect(decide(order, situation)).toMatchObject({ species: "zebra", not_kin_to: last.id });

    addOffer(situation, animalOf(situation, "zebra", { pedigree: [{ line: "a", id: last.id }] }), 0.5);
    const stranger = addOffer(situation, animalOf(situation, "zebra"));
    expect(decide(buyWhatItNeeds, situation)).toMatchObject({ offer_id: stranger.id });
  });

  it("leaves the last of a species on the stalls, where they do not age, unless one would complete a pair", () => {
    const situation = situationOf();
    situation.strategy = { ...situation.strategy, curiosity: 1 };
    situation.census.set("zebra", 2).set("tiger", 2);
    const { id } = addOffer(situation, animalOf(situation, "zebra"));
    addOffer(situation, animalOf(situation, "tiger"));
    addContract(situation, { species: "tiger" });
    const [last] = situation.zoo.animals;
    situation.zoo.animals = [];
    expect([decide(browse, situation), decide(buyWhatItNeeds, situation)]).toEqual([undefined, undefined]);

    situation.zoo.animals = [last];
    expect(decide(buyWhatItNeeds, situation)).toMatchObject({ offer_id: id });
  });

  it("sends a spare animal to the reserve that asks for its species", () => {
    const situation = situationOf();
    const tiger = give(situation, "tiger");
    const sentTo = (reserveBiome) => decide(helpTheReserve, { ...situation, reserveBiome });
    expect(sentTo(SPECIES.tiger.nativeBiome)).toEqual({ type: "send_to_reserve", animal_id: tiger.id });
    expect([sentTo(SPECIES.polar_bear.nativeBiome), sentTo(undefined)]).toEqual([undefined, undefined]);
  });

  it("breeds the animals of its signature colour, and stops a line that has young enough", () => {
    const situation = situationOf();
    const { zoo } = situation;
    const { id } = nativesOf(zoo.region).find((native) => native !== SPECIES.zebra);
    const pair = [1, 2].map(() =>
      Object.assign(give(situation, id, { colorId: zoo.signatureColorId }), { isBarred: true }),
    );
    give(situation, "zebra", { age: 0 });
    follow(planBirths, situation);
    expect(pair.map(({ isBarred }) => isBarred)).toEqual([false, false]);
    expect(zoo.animals.filter(({ type, isBarred, age }) => type === "zebra" && age > 0 && !isBarred)).toHaveLength(1);
  });

  it("hatches an egg when its lab is full, or when the world is short of its lab's species", () => {
    const situation = situationOf();
    expect(follow(hatch, situation)).toEqual([{ type: "buy_egg", kind: "local" }]);
    for (const { id } of nativesOf(situation.zoo.region)) situation.census.set(id, 2);
    expect(decide(hatch, situation)).toEqual({ type: "buy_egg", kind: "local" });
  });

  it("upgrades only as far as its rank allows", () => {
    const situation = situationOf();
    situation.strategy = { ...situation.strategy, upgrades: ["lab"] };
    Object.assign(situation.zoo, { coins: 100_000, levels: { ...situation.zoo.levels, lab: 3 } });
    expect(decide(upgrade, situation)).toBeUndefined();
    situation.zoo.renown = renownFor(rankNeededFor("lab", 4));
    expect(follow(upgrade, situation)).toEqual([{ type: "upgrade", facility: "lab" }]);
  });

  it("takes an animal to the reception before it pines", () => {
    const situation = situationOf();
    const zebra = Object.assign(situation.zoo.animals[0], { isAlone: true, aloneFor: LONELY_AFTER - 1 });
    follow(comfortTheLonely, situation);
    expect(zebra.place).toBe("reception");
  });
});
