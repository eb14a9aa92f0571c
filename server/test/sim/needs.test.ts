import { CLEANING_PRICE } from "@builazoo/shared/economy";
import { describe, expect, it } from "vitest";
import { dirtOn } from "../../src/sim/land/grounds.ts";
import { companyOf } from "../../src/sim/systems/company.ts";
import {
  AUTUMN_NOON,
  addLion,
  addPen,
  addStillLion,
  emptyZoo,
  live,
  ofType,
  order,
  priceOf,
  refusalOf,
  UNFED,
} from "../support/zoo.ts";

function lionOn(biome, thermostat, gauges = {}, zooChanges = UNFED) {
  const zoo = emptyZoo(zooChanges);
  return { zoo, lion: addLion(zoo, addPen(zoo, biome, thermostat), { health: 60, hunger: 30, stress: 50, ...gauges }) };
}

describe("an hour in a pen", () => {
  it.each([
    ["on its own ground", "savanna", null, { health: 61, stress: 40 }],
    ["one level too hot, on a neighbouring ground", "desert", null, { health: 59, stress: 52 }],
    ["two levels too cold", "steppe", null, { health: 55, stress: 60 }],
    ["on a cold ground that a heater warms", "steppe", { kind: "heater", level: 2 }, { health: 60, stress: 45 }],
    ["on the opposite ground, however warm", "jungle", null, { health: 55, stress: 55 }],
    ["five levels too cold, on the opposite ground", "ice_floe", null, { health: 5, stress: 100 }],
  ])("%s", (_where, biome, thermostat, expected) => {
    const { zoo, lion } = lionOn(biome, thermostat);
    live(zoo, 1);
    expect(lion.health).toBeCloseTo(expected.health);
    expect(lion.stress).toBeCloseTo(expected.stress);
    expect(lion.hunger).toBeCloseTo(32);
  });

  it("costs half as much hunger at night", () => {
    const { zoo, lion } = lionOn("savanna", null, {}, { ...UNFED, worldTick: AUTUMN_NOON + 11 * 60 });
    live(zoo, 1);
    expect(lion.hunger).toBeCloseTo(31);
  });
});

/** What an hour does to an animal's health and stress. */
function anHourOf(zoo, animal) {
  Object.assign(animal, { health: 60, hunger: 30, stress: 50 });
  live(zoo, 1);
  return [animal.health - 60, animal.stress - 50].map((change) => Math.round(change * 100) / 100);
}

describe("company", () => {
  function lionsApart(tiles) {
    const zoo = emptyZoo();
    addPen(zoo, "savanna");
    return [zoo, addStillLion(zoo, { x: 16, y: 9 }), addStillLion(zoo, { x: 16 + tiles, y: 12 })];
  }

  it("costs a social animal 4 health and 12 stress an hour, after 24 hours with no congener within 5 tiles", () => {
    const [zoo, lion] = lionsApart(6);
    live(zoo, 23);
    expect(anHourOf(zoo, lion)).toEqual([1, -10]);
    live(zoo, 0.1);
    expect(anHourOf(zoo, lion)).toEqual([1 - 4, -10 + 12]);
  });

  it("is kept by a congener 5 tiles away, even across a fence", () => {
    const [zoo, lion] = lionsApart(5);
    live(zoo, 25);
    expect(anHourOf(zoo, lion)).toEqual([1, -10]);
  });

  it("starts the 24 hours again after a short visit", () => {
    const [zoo, lion, other] = lionsApart(6);
    live(zoo, 23);
    other.x--;
    live(zoo, 0.1);
    other.x++;
    live(zoo, 23);
    expect(companyOf(lion)).toBe("fine");
  });

  it.each([
    ["one adult", [{}], -10],
    ["two adults", [{}, {}], -10 + 12],
    ["an adult and a baby", [{}, { age: 0 }], -10],
    ["an adult and two sloths", [{}, { type: "sloth" }, { type: "sloth" }], -10],
  ])("of %s moves a tiger's stress as the crowding rule says", (_who, others, stress) => {
    const zoo = emptyZoo();
    const [tiger] = [{}, ...others].map((changes, index) =>
      addStillLion(zoo, { x: 11 + 2 * (index % 3), y: 10 + (index % 3) }, { type: "tiger", restedAt: 1e9, ...changes }),
    );
    live(zoo, 0.1);
    expect(anHourOf(zoo, tiger)).toEqual([1, stress]);
  });
});

describe("hygiene", () => {
  const TILE = { x: 14, y: 11 };

  function lionInDirt(health, dirt) {
    const zoo = emptyZoo();
    zoo.dirt.fill(dirt);
    return [zoo, addStillLion(zoo, TILE, { health, hunger: 30 })];
  }

  it("drops by 6 an hour on an animal's tile, down to 0, and nowhere else", () => {
    const [zoo] = lionInDirt(100, 0);
    live(zoo, 2);
    expect([dirtOn(zoo, TILE), zoo.dirt.filter((dirt) => dirt > 0).length]).toEqual([12, 1]);
    live(zoo, 16);
    expect(dirtOn(zoo, TILE)).toBe(100);
  });

  it.each([
    [19, 71, true],
    [20, 71, false],
    [19, 70, false],
  ])("at %d health on %d dirt makes an animal ill: %s", (health, dirt, isIll) => {
    const [zoo, lion] = lionInDirt(health, dirt);
    expect(ofType(live(zoo, 0.1), "animal_sick")).toMatchObject(isIll ? [{ cause: "illness" }] : []);
    expect(lion.isIll).toBe(isIll);
  });

  it("is restored in a whole pen for one price", () => {
    const [zoo] = lionInDirt(100, 50);
    expect(priceOf(zoo, "clean_pen", TILE)).toBe(CLEANING_PRICE);
    expect(zoo.dirt.filter((dirt) => dirt === 0)).toHaveLength(23);
    expect(refusalOf(zoo, "clean_pen", TILE)).toBe("already_clean");
    expect(refusalOf(zoo, "clean_pen", { x: 9, y: 10 })).toBe("already_clean");
  });

  it("does not cure an illness, which takes 5 health an hour until the animal is healed", () => {
    const [zoo, lion] = lionInDirt(19, 100);
    live(zoo, 0.1);
    order(zoo, "clean_pen", TILE);
    expect(anHourOf(zoo, lion)).toEqual([1 - 5, -10]);
    order(zoo, "heal_animal", { animal_id: lion.id });
    expect(anHourOf(zoo, lion)).toEqual([1, -10]);
  });
});
