import { BIOMES, biomeNamed } from "@builazoo/shared/catalog/biomes";
import { PROJECT_IDS } from "@builazoo/shared/catalog/research";
import { SPECIES, SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { suits } from "@builazoo/shared/rules/land/housing";
import { freePenSites, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { addLion, addPen, emptyZoo, firstPen, priceOf } from "../../server/test/support/zoo.ts";
import { remediesFor } from "../src/state/advice.ts";
import { conditionOf } from "../src/state/condition.ts";
import { upsetsBy } from "../src/state/upsets.ts";
import { estateOf } from "./estate.ts";

vi.mock("../src/i18n/language.ts", () => import("./english.ts"));

const richZoo = (researched = PROJECT_IDS) => emptyZoo({ coins: 1000, researched: [...researched] });
const penOf = (zoo, { x, y }) => groundAt(terrainOf(zoo.plot), x, y)?.pen;
const isSuited = (zoo, animal) => animal.place === "pen" && suits(penOf(zoo, animal), animal);

function adviceOn(zoo, { id }, matter) {
  const estate = estateOf(zoo);
  const animal = estate.zoo.animals[id];
  return remediesFor(matter ?? conditionOf(animal, estate).troubles[0], animal, estate);
}

/** Takes the first remedy, which must cost what it says. */
function follow(zoo, animal, matter) {
  const [{ label, price = 0, intentions }] = adviceOn(zoo, animal, matter);
  expect(intentions.reduce((paid, { type, ...fields }) => paid + priceOf(zoo, type, fields), 0)).toBe(price);
  return [label, price];
}

function withoutFeeders(zoo) {
  return Object.assign(zoo, { plot: { ...zoo.plot, feeders: [] } });
}

/** A pair of lions in the first pen, which a cooler has made too cold for them. */
function chilledLions(zoo) {
  zoo.plot = { ...zoo.plot, thermostats: [{ x: 14, y: 10, kind: "cooler", level: -2 }] };
  return [addLion(zoo, firstPen(zoo)), addLion(zoo, firstPen(zoo))];
}

describe("the remedy that is offered first", () => {
  it("is a feeder for the empty pen that lacks only that", () => {
    const zoo = withoutFeeders(richZoo([]));
    const lion = addLion(zoo);
    expect([follow(zoo, lion), isSuited(zoo, lion)]).toEqual([["Add a feeder and move in", 6], true]);
  });

  it("is a feeder, and not a meal, for one that starves for want of it", () => {
    const zoo = withoutFeeders(richZoo());
    expect(follow(zoo, addLion(zoo, firstPen(zoo), { hunger: 90 }))).toEqual(["Add a feeder", 6]);
  });

  it("is a turn of the dial, or else the removal of a thermostat that the zoo cannot turn", () => {
    for (const [zoo, label] of [
      [richZoo(), "Turn the thermostat"],
      [richZoo([]), "Remove the thermostat"],
    ]) {
      const [lion] = chilledLions(zoo);
      expect([follow(zoo, lion), isSuited(zoo, lion)]).toEqual([[label, 0], true]);
    }
  });

  it("is a new ground where that costs less than a heater, and a heater where no ground is known", () => {
    for (const [researched, remedy] of [
      [PROJECT_IDS, ["Change the ground", 12]],
      [["heater"], ["Add a heater", 20]],
    ]) {
      const zoo = richZoo(researched);
      const pen = addPen(zoo, "meadow");
      while (zoo.animals.length < firstPen(zoo).capacity) addLion(zoo, firstPen(zoo));
      const [lion] = [addLion(zoo, pen), addLion(zoo, pen)];
      expect([follow(zoo, lion), isSuited(zoo, lion)]).toEqual([remedy, true]);
    }
  });

  it("is a new pen where the works would harm those who live in the old one", () => {
    const zoo = richZoo();
    const type = SPECIES_IDS.find((id) => SPECIES[id].idealTemperature === -3);
    addLion(zoo, firstPen(zoo), { type: "giraffe" });
    expect(follow(zoo, addLion(zoo, undefined, { type }))[0]).toBe("Build a pen");
  });

  it("is research, and then patience, before a larger plot", () => {
    const zoo = richZoo([]);
    while (freePenSites(zoo.plot).length > 0) addLion(zoo, addPen(zoo, "savanna"));
    const lion = addLion(zoo, firstPen(zoo), { colorId: biomeNamed("lagoon").id, type: "flamingo" });
    expect(follow(zoo, lion)).toEqual(["Research (Ground: Lagoon)", 10]);
    expect(adviceOn(zoo, lion).map(({ label }) => label)).toEqual(["Rest at the reception"]);
  });

  it("is a free move, with the mending of its own pen as the other way, and says whom it leaves", () => {
    const zoo = richZoo();
    const pen = addPen(zoo, "meadow");
    const [lion, partner] = [addLion(zoo, pen), addLion(zoo, pen)];
    const remedies = adviceOn(zoo, lion);
    expect(remedies.map(({ label }) => label)).toEqual([
      "Move to a good pen",
      "Change the ground",
      "Rest at the reception",
    ]);
    [lion.partnerId, partner.partnerId] = [partner.id, lion.id];
    const upsets = remedies.slice(0, 2).map(({ intentions }) => upsetsBy(intentions, estateOf(zoo)));
    expect(upsets).toEqual([[expect.stringMatching(/^It parts .+ and .+, who are a pair/)], []]);
  });

  it("says what a new pen would put away", () => {
    const zoo = richZoo();
    const building = [{ type: "build_pen", animal_id: addLion(zoo).id }];
    expect(upsetsBy(building, estateOf(zoo))).toEqual([]);
    const decorations = freePenSites(zoo.plot).map(({ x, y }) => ({ x, y, kind: "oak" }));
    zoo.plot = { ...zoo.plot, decorations };
    expect(upsetsBy(building, estateOf(zoo))).toEqual(["A new pen puts away 1 decoration."]);
  });

  it("is a meal for one that a single level of cold harms only because it has not eaten", () => {
    const zoo = richZoo();
    const lion = addLion(zoo, addPen(zoo, "meadow", { kind: "heater", level: 1 }), { hunger: 30 });
    expect(follow(zoo, lion)[0]).toBe("Feed");
  });

  it("brings a companion over when the lonely one could not live where its kind does", () => {
    const zoo = richZoo();
    const lonely = addLion(zoo, addPen(zoo, "desert", { kind: "cooler", level: 2 }), {
      colorId: biomeNamed("moor").id,
    });
    const other = addLion(zoo, firstPen(zoo), { name: "Ada" });
    expect(follow(zoo, lonely, "solitude")).toEqual(["Bring Ada here", 0]);
    expect(penOf(zoo, other)).toBe(penOf(zoo, lonely));
  });

  it("in any zoo houses the animal, harms nobody, and costs no more than a new pen", () => {
    const solitary = SPECIES_IDS.filter((id) => SPECIES[id].socialNeed !== "social");
    const colorId = fc.nat(BIOMES.length - 1);
    const breed = fc.record({ type: fc.constantFrom(...solitary), colorId });
    const pens = fc.array(fc.record({ builtFor: breed, isInhabited: fc.boolean() }), { maxLength: 3 });
    const property = fc.property(
      pens,
      breed,
      fc.subarray([...PROJECT_IDS]),
      fc.boolean(),
      (pens, newcomer, known, isUnfed) => {
        const zoo = richZoo(known);
        for (const { builtFor, isInhabited } of pens) {
          const { biome, thermostat } = penDesignFor(builtFor);
          const pen = addPen(zoo, BIOMES[biome].key, thermostat);
          if (isInhabited && builtFor.type !== newcomer.type) addLion(zoo, pen, builtFor);
        }
        if (isUnfed) zoo.plot = { ...zoo.plot, feeders: zoo.plot.feeders.slice(2) };
        const content = zoo.animals.filter((animal) => isSuited(zoo, animal));
        const animal = addLion(zoo, undefined, newcomer);
        const [, price] = follow(zoo, animal, "homeless");
        expect([animal, ...content].filter((each) => !isSuited(zoo, each))).toEqual([]);
        expect(price).toBeLessThanOrEqual(priceOfPen(penDesignFor(newcomer), known));
      },
    );
    fc.assert(property, { numRuns: 100 });
  });
});
