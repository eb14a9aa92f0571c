import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RARITIES } from "../src/rules/animals/animal.ts";
import { areKin, lineOf } from "../src/rules/animals/breeding.ts";
import { marketValue } from "../src/rules/animals/worth.ts";
import { favourIn } from "../src/rules/market/favours.ts";
import { isFarTooLow, median, priceLevel, suggestedPrice } from "../src/rules/market/prices.ts";
import { feeOn, priceBand } from "../src/rules/market/trade.ts";
import { fairBid, fulfils, wantedBand } from "../src/rules/market/wanted.ts";

const SEEDED = { seed: 2567, numRuns: 300 };

/** Grown and in full health, so worth 12. */
const LION = {
  ...{ id: "lion", type: "lion", rarity: 1, colorId: 2, pedigree: [], stage: "mature" },
  ...{ incubation: 0, age: 50, adultAge: 3, lifespan: 100, health: 100, isIll: false },
};

const animals = fc
  .record({ rarity: fc.constantFrom(...RARITIES), incubation: fc.nat(1), age: fc.nat(100), health: fc.nat(100) })
  .map((changes) => ({ ...LION, ...changes }));

describe("a species' price level", () => {
  const sales = (species, ...prices) => prices.map((price) => ({ species, price, value: 20 }));

  it("is the median share of value that its sales fetched", () => {
    expect(priceLevel([...sales("lion", 200, 24, 16), ...sales("tiger", 10, 10, 10)], "lion")).toBe(1.2);
  });

  it("goes by all sales while it has fewer than three, and is 1 while the world has", () => {
    expect(priceLevel([...sales("lion", 30, 30), ...sales("tiger", 15, 15, 15)], "lion")).toBe(0.75);
    expect([priceLevel(sales("lion", 30, 30), "lion"), priceLevel([], "lion")]).toEqual([1, 1]);
  });

  it("stays from 0.5 to 1.5, whatever friends pay each other", () => {
    expect([5, 200].map((price) => priceLevel(sales("lion", price, price, price), "lion"))).toEqual([0.5, 1.5]);
  });

  it("has a median that halves an even list, sorts by number and leaves the list as it was", () => {
    expect([median(Object.freeze([100, 9, 20, 30])), median([7]), median([])]).toEqual([25, 7, Number.NaN]);
  });
});

describe("the suggested price", () => {
  it("is half way between the value and the market", () => {
    expect([0.5, 1, 1.2, 1.5].map((level) => suggestedPrice(40, level))).toEqual([30, 40, 44, 50]);
  });

  it("can always be listed", () => {
    const property = fc.property(animals, fc.double({ min: 0.5, max: 1.5, noNaN: true }), (animal, level) => {
      const { min, max } = priceBand(marketValue(animal));
      const price = suggestedPrice(marketValue(animal), level);
      expect(Number.isInteger(price) && price >= min && price <= max).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  it("makes a price under its half far too low", () => {
    expect([isFarTooLow(19, 40), isFarTooLow(20, 40)]).toEqual([true, false]);
  });
});

describe("a wanted order", () => {
  const ORDER = { species: "lion", color_id: null, least_rarity: 1, kin_ids: [] };

  it.each([
    [true, "any lion", {}, {}],
    [false, "another species", {}, { type: "tiger" }],
    [true, "colour 0 when it asks for that", { color_id: 0 }, { colorId: 0 }],
    [false, "another colour than 0", { color_id: 0 }, {}],
    [true, "its least rarity", { least_rarity: 3 }, { rarity: 3 }],
    [false, "a lesser rarity", { least_rarity: 3 }, { rarity: 2 }],
    [true, "an egg", {}, { stage: "egg" }],
    [false, "an old animal", {}, { stage: "old" }],
    [false, "an ill animal", {}, { isIll: true }],
  ])("says %s to %s", (verdict, _what, terms, changes) => {
    expect(fulfils({ ...ORDER, ...terms }, { ...LION, ...changes })).toBe(verdict);
  });

  it("turns away exactly the animals that are kin to the one that it names", () => {
    const lions = fc
      .uniqueArray(fc.nat(20).map(String), { minLength: 1, maxLength: 7 })
      .map(([id, ...forebears]) => ({ ...LION, id, pedigree: forebears.map((forebear) => ({ id: forebear })) }));
    const pairs = fc.sample(fc.tuple(lions, lions), SEEDED);
    const verdicts = pairs.map(([own, other]) => fulfils({ ...ORDER, kin_ids: lineOf(own) }, other));

    expect(verdicts).toEqual(pairs.map(([own, other]) => !areKin(own, other)));
    expect(new Set(verdicts).size).toBe(2);
  });

  it("is priced round the base value of its least rarity", () => {
    expect([wantedBand(1), wantedBand(5)]).toEqual([
      { min: 3, max: 100 },
      { min: 20, max: 800 },
    ]);
  });

  it("at the fair bid, leaves the seller at least the value of any animal of that rarity", () => {
    expect(RARITIES.map(fairBid)).toEqual([20, 40, 60, 100, 160]);
    const property = fc.property(animals, (animal) => {
      const bid = fairBid(animal.rarity);
      expect(bid - feeOn(bid)).toBeGreaterThanOrEqual(marketValue(animal));
    });
    fc.assert(property, SEEDED);
  });
});

describe("a favour", () => {
  it("is the gap between the price and the value, from whoever loses by it", () => {
    expect([5, 12, 30].map((price) => favourIn(price, LION))).toEqual([
      { from: "seller", coins: 7 },
      undefined,
      { from: "buyer", coins: 18 },
    ]);
  });

  it("from a seller is no smaller for hurting the animal, and one from a buyer no smaller either", () => {
    const property = fc.property(animals, fc.integer({ min: 1, max: 200 }), (animal, price) => {
      const [favour, inFullHealth] = [favourIn(price, animal), favourIn(price, { ...animal, health: 100 })];
      if (inFullHealth) expect(favour.from).toBe(inFullHealth.from);
      expect(favour?.coins ?? 0).toBeGreaterThanOrEqual(inFullHealth?.coins ?? 0);
    });
    fc.assert(property, SEEDED);
  });
});
