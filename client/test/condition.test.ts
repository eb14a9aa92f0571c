import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addLion, addPen, emptyZoo, live } from "../../server/test/support/zoo.ts";
import { conditionOf } from "../src/state/condition.ts";
import { estateOf } from "./estate.ts";

function conditionSeen(zoo, { id }) {
  const estate = estateOf(zoo);
  return conditionOf(estate.zoo.animals[id], estate);
}

describe("the animal's panel", () => {
  it("lists terms that add up to what the next tick does", () => {
    const situations = fc.record({
      type: fc.constantFrom(...SPECIES_IDS),
      colorId: fc.nat(14),
      biome: fc.option(fc.constantFrom(...BIOMES), { freq: 6 }),
      hour: fc.nat(28 * 24),
      hunger: fc.double({ min: 0, max: 95, noNaN: true }),
      isIll: fc.boolean(),
      company: fc.constantFrom({}, { isAlone: true, aloneFor: 2000 }, { isCrowded: true }),
    });
    const property = fc.property(situations, ({ biome, hour, company, ...traits }) => {
      // With no coins and no rations, no meal comes between.
      const zoo = emptyZoo({ worldTick: hour * 60, coins: 0, rations: 0 });
      const animal = addLion(zoo, biome ? addPen(zoo, biome.key) : undefined, { ...traits, health: 50, stress: 50 });
      if (biome) Object.assign(animal, company);
      const { effects } = conditionSeen(zoo, animal);
      const before = { ...animal };

      live(zoo, 1 / 60);

      for (const gauge of ["health", "stress", "hunger"]) {
        const listed = effects.terms.reduce((sum, term) => sum + term[gauge], 0);
        expect(listed).toBeCloseTo((animal[gauge] - before[gauge]) * 60);
      }
    });
    fc.assert(property, { seed: 2567, numRuns: 150 });
  });

  it("blames a decline on its real cause, and not on a level off that being fed makes up for", () => {
    const zoo = emptyZoo();
    const lion = addLion(zoo, addPen(zoo, "desert"));
    expect(conditionSeen(zoo, lion).troubles).toEqual([]);

    live(zoo, 25);
    expect(conditionSeen(zoo, lion).troubles).toEqual(["solitude"]);
  });
});
