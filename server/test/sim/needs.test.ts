import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { AUTUMN_NOON, addLion, addPen, emptyZoo, live, order } from "../support/zoo.ts";

/** A zoo so deep in debt that its feeders stay empty whatever visitors pay. */
const UNFED = { coins: -1_000_000 };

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

describe("death", () => {
  it.each([
    ["cold", "steppe", {}],
    ["habitat", "jungle", { hunger: 0 }],
    ["hunger", "savanna", { hunger: 90 }],
    ["old_age", "savanna", { age: 999, lifespan: 1000 }],
  ])("is put down to %s", (cause, biome, gauges) => {
    const { zoo, lion } = lionOn(biome, null, gauges);
    expect(live(zoo, 24)).toMatchObject([{ type: "animal_died", animal_id: lion.id, cause }]);
    expect(zoo.animals).toEqual([]);
  });

  it("is put down to heat", () => {
    const { zoo } = lionOn("savanna", null, { type: "penguin" });
    expect(live(zoo, 2)).toMatchObject([{ type: "animal_died", cause: "heat" }]);
  });
});

describe("while the owner is away", () => {
  const away = { ...UNFED, presentUntil: AUTUMN_NOON };

  it("takes a failing animal to the shelter, where nothing changes until it is brought back", () => {
    const { zoo, lion } = lionOn("steppe", null, {}, away);
    expect(live(zoo, 12)).toMatchObject([{ type: "animal_sheltered", animal_id: lion.id }]);
    const sheltered = structuredClone(lion);
    expect(live(zoo, 100)).toEqual([]);
    expect(lion).toEqual(sheltered);

    order(zoo, "leave_shelter", { animal_id: lion.id });
    expect(lion.place).toBe("pen");
  });

  it("lets it die in a world without a shelter", () => {
    const { zoo } = lionOn("steppe", null, {}, away);
    expect(live(zoo, 24, { shelter: false })).toMatchObject([{ type: "animal_died", cause: "cold" }]);
  });

  it("rests the zoo after 20 days", () => {
    const { zoo } = lionOn("savanna", null, { age: 0 }, { presentUntil: AUTUMN_NOON });
    live(zoo, 24 * 50);
    expect(zoo.animals[0].age).toBe(20 * TICKS_PER_DAY);
    expect(zoo.worldTick).toBe(AUTUMN_NOON + 50 * TICKS_PER_DAY);
  });
});
