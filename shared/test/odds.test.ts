import { describe, expect, it } from "vitest";
import { nativesOf, SPECIES } from "../src/catalog/species.ts";
import { babyColorOdds, babyRarityOdds, chanceOfABirth } from "../src/rules/animals/breeding.ts";
import { lootColorOdds, lootRarityOdds, lootSpeciesOdds } from "../src/rules/animals/loot.ts";

function expectOdds(odds, expected) {
  expect(Object.fromEntries(odds.map(({ outcome, chance }) => [outcome, chance]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([outcome, chance]) => [outcome, expect.closeTo(chance, 9)])),
  );
}

const chanceOf = (odds, wanted) => odds.find(({ outcome }) => outcome === wanted)?.chance ?? 0;

describe("the odds of loot", () => {
  it.each(["local", "exotic"])("weigh the rarities of %s eggs 8, 5, 3, 2, 1", (kind) => {
    expectOdds(lootRarityOdds(kind), { 1: 8 / 19, 2: 5 / 19, 3: 3 / 19, 4: 2 / 19, 5: 1 / 19 });
  });

  it("give a rare egg three stars or more", () => {
    expectOdds(lootRarityOdds("rare"), { 3: 3 / 6, 4: 2 / 6, 5: 1 / 6 });
  });

  it.each([
    ["local", 0.95 / 5, 0.05 / 70, 0.05 / 70],
    ["exotic", 0, 1 / 10, 0],
    ["rare", 0.95 / 5, 0.05 / 70, 0.05 / 70],
  ])("share %s eggs between the region, its neighbours and the rest of the world", (kind, ...expected) => {
    const { lion, penguin } = SPECIES;
    const odds = lootSpeciesOdds(kind, lion.nativeBiome);
    const chances = [lion, nativesOf(lion.nativeBiome + 1)[0], penguin].map((species) => chanceOf(odds, species));
    expect(chances).toEqual(expected.map((chance) => expect.closeTo(chance, 9)));
  });

  it("find a region's neighbours across the wheel's seam", () => {
    expect(new Set(lootSpeciesOdds("exotic", 0).map(({ outcome }) => outcome.nativeBiome))).toEqual(new Set([1, 14]));
  });

  it("give one egg in four the zoo's signature colour, and the others their natural coat", () => {
    const { nativeBiome } = SPECIES.lion;
    expectOdds(lootColorOdds(SPECIES.lion, 9), { 9: 1 / 4, [nativeBiome]: 3 / 4 });
    expectOdds(lootColorOdds(SPECIES.lion, nativeBiome), { [nativeBiome]: 1 });
  });
});

describe("the odds of a baby", () => {
  const parent = (genes) => ({ rarity: 1, colorId: 0, mutationFactor: 0.1, ...genes });

  it.each([
    [3, 3, 0, { 2: 0.05, 3: 0.9, 4: 0.05 }],
    [3, 3, 20, { 2: 0.04, 3: 0.9, 4: 0.06 }],
    [1, 5, 40, { 2: 0.03, 3: 0.9, 4: 0.07 }],
    [2, 3, 40, { 1: 0.015, 2: 0.465, 3: 0.485, 4: 0.035 }],
    [1, 1, 40, { 1: 0.93, 2: 0.07 }],
    [5, 5, 0, { 4: 0.05, 5: 0.95 }],
  ])("of rarities %d and %d, in a zoo that scores %d, are %j", (a, b, score, expected) => {
    expectOdds(babyRarityOdds(parent({ rarity: a }), parent({ rarity: b }), score), expected);
  });

  it("move its rarity with the chance of its parents' mean mutation factor", () => {
    const parents = [0.1, 0.5].map((mutationFactor) => parent({ rarity: 3, mutationFactor }));
    expectOdds(babyRarityOdds(...parents, 0), { 2: 0.15, 3: 0.7, 4: 0.15 });
  });

  it.each([
    [0, 0, { 14: 0.015, 0: 0.97, 1: 0.015 }],
    [2, 9, { 1: 0.0075, 2: 0.485, 3: 0.0075, 8: 0.0075, 9: 0.485, 10: 0.0075 }],
    [14, 0, { 13: 0.0075, 14: 0.4925, 0: 0.4925, 1: 0.0075 }],
  ])("of colours %d and %d are %j", (a, b, expected) => {
    expectOdds(babyColorOdds(parent({ colorId: a }), parent({ colorId: b })), expected);
  });

  it("grow with its parents' reproduction scores", () => {
    expect([chanceOfABirth(0, 0), chanceOfABirth(10, 30), chanceOfABirth(40, 40)]).toEqual([0, 0.25, 0.5]);
  });
});
