import { SPECIES } from "@builazoo/shared/catalog/species";
import { babyColorOdds, babyRarityOdds } from "@builazoo/shared/rules/animals/breeding";
import { EGG_KINDS, EGGS, lootColorOdds, lootRarityOdds, lootSpeciesOdds } from "@builazoo/shared/rules/animals/loot";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { describe, expect, it } from "vitest";
import { publicScores } from "../../src/sim/owner/scores.ts";
import { babyOf } from "../../src/sim/systems/births.ts";
import { addLion, emptyZoo, order } from "../support/zoo.ts";

const DRAWS = 20_000;

/** No outcome that was not shown, and each that was within four standard deviations of its chance. */
function expectToFollow(odds, outcomes) {
  const counts = new Map(odds.map(({ outcome }) => [outcome, 0]));
  for (const outcome of outcomes) counts.set(outcome, counts.get(outcome) + 1);
  expect(counts.size).toBe(odds.length);
  for (const { outcome, chance } of odds) {
    const deviation = Math.sqrt(outcomes.length * chance * (1 - chance));
    expect(Math.abs(counts.get(outcome) - outcomes.length * chance)).toBeLessThanOrEqual(4 * deviation);
  }
}

describe.each(EGG_KINDS)("the lab's %s eggs", (kind) => {
  const zoo = emptyZoo({
    coins: 1e9,
    researched: ["exotic_eggs", "rare_eggs"],
    lab: { eggs: DRAWS * EGGS[kind].stock, work: 0 },
  });
  const eggs = Array.from({ length: DRAWS }, () => {
    zoo.animals = [];
    order(zoo, "buy_egg", { kind });
    return zoo.animals[0];
  });

  it("come in each rarity as often as the player is told", () => {
    expectToFollow(
      lootRarityOdds(kind),
      eggs.map(({ rarity }) => rarity),
    );
  });

  it("come in each species as often as the player is told", () => {
    expectToFollow(
      lootSpeciesOdds(kind, zoo.region),
      eggs.map(({ type }) => SPECIES[type]),
    );
  });

  it("come in each colour as often as the player is told", () => {
    for (const type of new Set(eggs.map((egg) => egg.type))) {
      const colors = eggs.filter((egg) => egg.type === type).map(({ colorId }) => colorId);
      expectToFollow(lootColorOdds(SPECIES[type], zoo.signatureColorId), colors);
    }
  });

  it("cost more than they are worth at their best, on average, so that farming them does not pay", () => {
    const fetched =
      eggs.reduce((sum, egg) => sum + marketValue({ ...egg, incubation: 0, age: egg.adultAge }), 0) / DRAWS;
    expect(fetched).toBeCloseTo(kind === "rare" ? (18 * 27) / 6 : (18 * 45) / 19, 0);
    expect((1e9 - zoo.coins) / DRAWS).toBe(EGGS[kind].price);
    expect(EGGS[kind].price).toBeGreaterThan(fetched);
  });

  it("live up to a quarter less or more than their species", () => {
    const shares = eggs.map(({ type, lifespan }) => lifespan / (SPECIES[type].lifespanDays * 24 * 60));
    expect([Math.min(...shares), Math.max(...shares)]).toEqual([expect.closeTo(0.75), expect.closeTo(1.25)]);
  });
});

describe("babies", () => {
  it.each([
    ["two commons", { rarity: 1 }, { rarity: 1 }, 40],
    ["a half-way mean, across the wheel's seam", { rarity: 2, colorId: 0 }, { rarity: 5, colorId: 14 }, 40],
    ["two legendaries in a stressed zoo", { rarity: 5, stress: 50 }, { rarity: 5, colorId: 9, stress: 50 }, 20],
    ["unequal mutation factors", { rarity: 3, mutationFactor: 0.5 }, { rarity: 3, colorId: 4 }, 40],
  ])("of %s take the rarities and colours that the player is told", (_who, genesA, genesB, score) => {
    const zoo = emptyZoo();
    const [a, b] = [addLion(zoo, undefined, genesA), addLion(zoo, undefined, genesB)];
    const babies = Array.from({ length: DRAWS }, () => babyOf(zoo, a, b));

    expect(publicScores(zoo).reproduction).toBe(score);
    expectToFollow(
      babyRarityOdds(a, b, score),
      babies.map(({ rarity }) => rarity),
    );
    expectToFollow(
      babyColorOdds(a, b),
      babies.map(({ colorId }) => colorId),
    );
  });
});
