import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GOING_PRICE, MARKET_BAND } from "../src/economy.ts";
import { RARITIES } from "../src/rules/animals/animal.ts";
import { areKin, lineOf } from "../src/rules/animals/breeding.ts";
import { marketValue } from "../src/rules/animals/worth.ts";
import { favourIn, limitOn } from "../src/rules/market/favours.ts";
import { GoingPrices, goingPrice, typical } from "../src/rules/market/going-price.ts";
import { isFarTooLow, median } from "../src/rules/market/prices.ts";
import { fulfils } from "../src/rules/market/wanted.ts";

const SEEDED = { seed: 2567, numRuns: 300 };

/** Grown and in full health, so worth 12. */
const LION = {
  ...{ id: "lion", type: "lion", rarity: 1, colorId: 2, pedigree: [], stage: "mature" },
  ...{ incubation: 0, age: 50, adultAge: 3, lifespan: 100, health: 100, isIll: false },
};

const animals = fc
  .record({ rarity: fc.constantFrom(...RARITIES), incubation: fc.nat(1), age: fc.nat(100), health: fc.nat(100) })
  .map((changes) => ({ ...LION, ...changes }));

const { least, most } = GOING_PRICE.level;
const COMMON = GOING_PRICE.premiums.length;
const CENSUS = [
  { species: "lion", color_id: 2, count: COMMON },
  { species: "lion", color_id: 3, count: COMMON },
  { species: "lion", color_id: 10, count: 4 },
];
const UNTRADED = new GoingPrices(CENSUS, []);

describe("the going price", () => {
  const sales = (color_id, ...prices) =>
    prices.map((price) => ({ species: "lion", color_id, rarity: 1, price, value: 20 }));
  const levelsAfter = (...recent) =>
    [2, 3].map((colorId) => new GoingPrices(CENSUS, recent).demandFor("lion", colorId).level);

  it("of a common variant that nobody has sold is its value", () => {
    fc.assert(
      fc.property(animals, (animal) => UNTRADED.of(animal) === marketValue(animal)),
      SEEDED,
    );
  });

  it.each(RARITIES)(
    "of %i stars is three times a common one's with under 5 alive, whatever either has fetched",
    (rarity) => {
      const common = goingPrice(typical(rarity), { alive: COMMON, level: most });
      for (const alive of [0, 1, 2, 3, 4]) {
        expect(goingPrice(typical(rarity), { alive, level: least })).toBeGreaterThanOrEqual(3 * common);
      }
    },
  );

  it("can always be listed, and never rises as a variant spreads", () => {
    const levels = fc.double({ min: least, max: most, noNaN: true });
    const property = fc.property(animals, fc.nat(COMMON), levels, (animal, alive, level) => {
      const [price, later] = [alive, alive + 1].map((count) =>
        goingPrice({ ...animal, value: marketValue(animal) }, { alive: count, level }),
      );
      expect(Number.isInteger(price) && later >= MARKET_BAND.min && later <= price && price <= MARKET_BAND.max).toBe(
        true,
      );
    });
    fc.assert(property, SEEDED);
  });

  it("follows the median of a variant's own sales, or its species' while it has fewer than three", () => {
    expect(levelsAfter(...sales(2, 200, 24, 16), ...sales(3, 18, 18, 18))).toEqual([1.2, 0.9]);
    expect(levelsAfter(...sales(2, 22, 22), ...sales(3, 18, 18, 18))).toEqual([0.9, 0.9]);
    expect(levelsAfter(...sales(2, 22, 22))).toEqual([1, 1]);
  });

  it("takes no scarce variant's sale at its premium for a sign that the species is dear", () => {
    const price = UNTRADED.of({ ...LION, colorId: 10 });
    const [level] = levelsAfter(...sales(10, price, price, price).map((sale) => ({ ...sale, value: 12 })));
    expect(level).toBeCloseTo(1, 1);
  });

  it("moves by a quarter at most, whatever friends pay each other", () => {
    const legendary = { ...LION, rarity: 5 };
    const [low, high] = [1, 5000].map(
      (price) => new GoingPrices(CENSUS, sales(2, ...Array(100).fill(price))).of(legendary) / UNTRADED.of(legendary),
    );
    expect([low >= 0.75 && low < 1, high > 1 && high <= 1.25]).toEqual([true, true]);
  });

  it("of an order for any colour is that of the cheapest", () => {
    expect([null, 2, 10].map((colorId) => UNTRADED.ofVariant("lion", colorId, 1))).toEqual([
      12,
      12,
      UNTRADED.of({ ...LION, colorId: 10 }),
    ]);
  });

  it("makes a price under its half far too low", () => {
    expect([isFarTooLow(19, 40), isFarTooLow(20, 40)]).toEqual([true, false]);
  });

  it("has a median that halves an even list, sorts by number and leaves the list as it was", () => {
    expect([median(Object.freeze([100, 9, 20, 30])), median([7]), median([])]).toEqual([25, 7, Number.NaN]);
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
});

describe("a favour", () => {
  const bargain = (side, price, pledged = 0, animal = LION) => ({ ...UNTRADED.goodsOf(animal), side, price, pledged });

  it("from a taker is what it loses on the going price, if it is on probation", () => {
    const bargains = [bargain("seller", 5), bargain("buyer", 30), bargain("buyer", 12), bargain("buyer", 5)];
    expect(bargains.map((each) => favourIn(each, true))).toEqual([
      { from: "seller", coins: 7 },
      { from: "buyer", coins: 18 },
      undefined,
      undefined,
    ]);
    expect(bargains.flatMap((each) => favourIn(each, false) ?? [])).toEqual([]);
  });

  it("from a maker is never more than it was allowed, however the going price has moved since", () => {
    expect([3, 20].map((pledged) => favourIn(bargain("buyer", 5, pledged), false).coins)).toEqual([3, 7]);
  });

  it("from a seller is no smaller for hurting the animal, and one from a buyer no smaller either", () => {
    const sides = fc.constantFrom("buyer", "seller");
    const property = fc.property(animals, sides, fc.integer({ min: 1, max: 200 }), (animal, side, price) => {
      const [favour, inFullHealth] = [animal, { ...animal, health: 100 }].map((each) =>
        favourIn(bargain(side, price, 0, each), true),
      );
      expect(favour?.coins ?? 0).toBeGreaterThanOrEqual(inFullHealth?.coins ?? 0);
    });
    fc.assert(property, SEEDED);
  });

  it("never bars a zoo that is past probation for the other party's caps", () => {
    const property = fc.property(animals, fc.constantFrom("buyer", "seller"), fc.nat(500), (animal, side, price) => {
      expect(limitOn(bargain(side, price, 30, animal), { can_give: null, can_receive: 30 }, 0)).toBeUndefined();
    });
    fc.assert(property, SEEDED);
  });
});
