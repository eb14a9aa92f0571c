import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { obstacleBetween, pedigreeOfBaby } from "@builazoo/shared/rules/animals/breeding";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { newcomerZoo } from "../../src/sim/founding.ts";
import {
  addLion,
  addPen,
  addStillLion,
  charter,
  emptyZoo,
  firstPen,
  live,
  ofType,
  order,
  seedNumbered,
} from "../support/zoo.ts";

/** Two lions that stand corner to corner. */
function couple(changesA, changesB) {
  const zoo = emptyZoo({ coins: 1000 });
  return [zoo, addStillLion(zoo, { x: 14, y: 10 }, changesA), addStillLion(zoo, { x: 15, y: 11 }, changesB)];
}

/** 72 rolls, at up to one in four. */
const birthsIn = (zoo) => ofType(live(zoo, 6), "animal_born");

function obstacleShown(a, b) {
  const mateOf = (animal) => ({ ...animal, stage: stageOf(animal), isResting: animal.age < animal.restedAt });
  return obstacleBetween(mateOf(a), mateOf(b));
}

describe("two partners", () => {
  it("have one baby, in their pen, which knows its parents", () => {
    const [zoo, a, b] = couple();
    expect(birthsIn(zoo)).toMatchObject([{ parent_a_id: a.id, parent_b_id: b.id, species: "lion" }]);
    const baby = zoo.animals[2];
    expect([stageOf(baby), baby.place, baby.health]).toEqual(["baby", "pen", 100]);
    expect(baby.pedigree).toMatchObject([
      { line: "a", id: a.id, name: a.name },
      { line: "b", id: b.id, name: b.name },
    ]);
  });

  it.each([
    ["other_species", { type: "tiger" }],
    ["too_young", { age: 0 }],
    ["too_old", { age: 80_000, lifespan: 100_000 }],
    ["resting", { restedAt: 1e9 }],
  ])("do not breed when the player is told %s", (obstacle, changes) => {
    for (const [zoo, a, b] of [couple(changes, {}), couple({}, changes)]) {
      expect([obstacleShown(a, b), birthsIn(zoo)]).toEqual([obstacle, []]);
    }
  });

  it.each([{ x: 16 }, { y: 12 }])("do not breed 2 tiles apart, at %j", (tile) => {
    const [zoo, , b] = couple();
    Object.assign(b, tile);
    expect(birthsIn(zoo)).toEqual([]);
  });

  it("do not breed with scores of 0", () => {
    const wretched = { health: 50, hunger: 30, stress: 100 };
    expect(birthsIn(couple(wretched, wretched)[0])).toEqual([]);
  });

  it("do not breed while one is barred", () => {
    const [zoo, a, b] = couple();
    order(zoo, "allow_breeding", { animal_id: b.id, allowed: false });
    expect([obstacleShown(a, b), birthsIn(zoo)]).toEqual(["barred", []]);
    order(zoo, "allow_breeding", { animal_id: b.id, allowed: true });
    expect(birthsIn(zoo)).toHaveLength(1);
  });

  it.each([
    [1, 7],
    [2, 14],
    [3, 21],
    [4, 35],
    [5, 56],
  ])("of rarity %d rest %d days, and then breed again", (rarity, days) => {
    const young = { rarity, age: 5000, lifespan: 400 * TICKS_PER_DAY };
    const [zoo, a, b] = couple(young, young);
    const start = zoo.worldTick;
    const [birth] = birthsIn(zoo);
    expect([a.restedAt, b.restedAt]).toEqual(Array(2).fill(5000 + birth.tick - start + days * TICKS_PER_DAY));

    for (const parent of [a, b]) parent.age = parent.restedAt - 6 * 60 - 1;
    expect([birthsIn(zoo).length, birthsIn(zoo).length]).toEqual([0, 1]);
  });
});

describe("room for a baby", () => {
  function inAFullPen() {
    const [zoo] = couple();
    for (let count = 0; count < 4; count++) addLion(zoo, firstPen(zoo)).isBarred = true;
    return zoo;
  }

  it("is lacking in a full pen, whatever room the nursery and the other pens have", () => {
    const zoo = inAFullPen();
    addPen(zoo, "savanna");
    expect(birthsIn(zoo)).toEqual([]);
    order(zoo, "release_animal", { animal_id: zoo.animals.at(-1).id });
    expect(birthsIn(zoo)).toHaveLength(1);
  });

  it("is lacking in a zoo that owns all that its plot allows", () => {
    const [zoo] = couple();
    for (let count = 0; count < 58; count++) addLion(zoo).isHeld = true;
    expect(birthsIn(zoo)).toEqual([]);
  });

  it("is found in another pen when its parents' ground would harm it", () => {
    const [zoo] = couple({ colorId: 9 }, { colorId: 9 });
    const coast = addPen(zoo, "coast", { kind: "heater", level: 2 });
    expect(birthsIn(zoo)).toHaveLength(1);
    expect(coast.tiles).toContainEqual(expect.objectContaining({ x: zoo.animals[2].x, y: zoo.animals[2].y }));
  });

  it("is lacking until either parent's colour has a pen, so that the pens cannot choose the baby's", () => {
    const [zoo] = couple({}, { colorId: 9 });
    expect(birthsIn(zoo)).toEqual([]);
    addPen(zoo, "coast", { kind: "heater", level: 2 });
    expect(birthsIn(zoo)).toHaveLength(1);
  });

  it("is never the reception, however long a herd breeds", () => {
    const zoo = emptyZoo();
    for (let count = 0; count < 4; count++) addLion(zoo, firstPen(zoo), { age: 5000 });
    live(zoo, 24 * 30);
    expect(zoo.animals.map(({ place }) => place)).toEqual(Array(firstPen(zoo).capacity).fill("pen"));
  });
});

describe("kin", () => {
  const home = emptyZoo({ idDice: [1, 2, 3, 4] });
  const stranger = () => addLion(home);
  const childOf = (a, b = stranger()) => addLion(home, undefined, { pedigree: pedigreeOfBaby(a, b) });
  const [adam, eve] = [stranger(), stranger()];
  const [son, daughter] = [childOf(adam, eve), childOf(eve, adam)];
  const [grandson, granddaughter] = [childOf(son), childOf(stranger(), daughter)];
  const lineOf = ({ id, pedigree }) => ({ id, pedigree });

  it.each([
    ["a parent and its child", adam, son],
    ["a grandparent and its grandchild", eve, granddaughter],
    ["siblings", son, daughter],
    ["half-siblings", son, childOf(stranger(), adam)],
    ["cousins", grandson, granddaughter],
    ["an uncle and its niece", son, granddaughter],
  ])("such as %s never breed", (_who, one, other) => {
    for (const [zoo, a, b] of [couple(lineOf(one), lineOf(other)), couple(lineOf(other), lineOf(one))]) {
      expect([obstacleShown(a, b), birthsIn(zoo)]).toEqual(["kin", []]);
    }
  });

  it.each([
    ["a great-grandparent and its great-grandchild", adam, childOf(grandson)],
    ["second cousins", childOf(grandson), childOf(granddaughter)],
  ])("stop short of %s", (_who, one, other) => {
    const [zoo, a, b] = couple(lineOf(one), lineOf(other));
    expect([obstacleShown(a, b), birthsIn(zoo).length]).toEqual([undefined, 1]);
  });
});

describe("the two starters", () => {
  function hoursToFirstBirth(zoo) {
    const founded = zoo.worldTick;
    while (zoo.tick < 2 * TICKS_PER_DAY) {
      const [birth] = ofType(live(zoo, 1), "animal_born");
      if (birth) return (birth.tick - founded) / 60;
    }
    return Number.POSITIVE_INFINITY;
  }

  // Two that fall asleep apart do not meet before morning, so a rare pair takes a few hours longer.
  it("have their first baby within 20 hours in 99 zoos of 100, whatever the region, the season and the hour", () => {
    const waits = Array.from({ length: BIOMES.length * 48 }, (_, number) => {
      const [region, halfHour] = [number % BIOMES.length, Math.floor(number / BIOMES.length)];
      const worldTick = (halfHour % 28) * TICKS_PER_DAY + halfHour * 30 + region;
      return hoursToFirstBirth(newcomerZoo(charter({ seed: seedNumbered(number), region, worldTick })));
    }).sort((a, b) => a - b);

    expect(waits.filter((hours) => hours <= 20).length / waits.length).toBeGreaterThan(0.99);
    expect(waits[waits.length / 2]).toBeLessThan(9);
    expect(waits.at(-1)).toBeLessThan(30);
  });
});
