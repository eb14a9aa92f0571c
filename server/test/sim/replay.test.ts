import { nativesOf } from "@builazoo/shared/catalog/species";
import { Command } from "@builazoo/shared/protocol/commands";
import { countPutAway, fitsOn } from "@builazoo/shared/rules/land/decorating";
import { withoutDecorations } from "@builazoo/shared/rules/land/plot";
import { groundAt, neighboursOf, terrainOf } from "@builazoo/shared/rules/land/terrain";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { copyOf } from "../../src/sim/draft.ts";
import { establishedZoo } from "../../src/sim/founding.ts";
import { advance, USUAL_RULES } from "../../src/sim/tick.ts";
import { ownedBy, Zoo } from "../../src/sim/zoo.ts";
import { catchUp } from "../../src/zoos/lifecycle/catch-up.ts";
import { COMMANDS, found, histories, LETTERS, play } from "../support/histories.ts";
import { addLion, addPen, charter, emptyZoo, live, ofType, savedAndLoaded } from "../support/zoo.ts";

const RULES = USUAL_RULES;
const SEEDED = { seed: 2567, numRuns: 40, endOnFailure: true };
const WORKS = ["build_fence", "build_path", "clear_area", "place_feeder", "place_thermostat", "move_building"];

function expectAnimalsOnTheirFeet(zoo) {
  const terrain = terrainOf(zoo.plot);
  for (const animal of zoo.animals.filter(({ place }) => place !== "nursery")) {
    expect(groundAt(terrain, animal.x, animal.y).pen !== undefined).toBe(animal.place === "pen");
  }
  for (const pen of terrain.pens) {
    const dwellers = zoo.animals.filter(({ x, y }) => groundAt(terrain, x, y)?.pen === pen);
    expect(dwellers.length).toBeLessThanOrEqual(pen.capacity);
  }
}

function expectDeskAndDecorationsSound({ animals, plot, decorationsOwned }) {
  const unrequited = animals.filter(
    ({ id, partnerId }) => partnerId !== null && animals.find((other) => other.id === partnerId)?.partnerId !== id,
  );
  const misplaced = plot.decorations.filter(
    (placed) =>
      !fitsOn(withoutDecorations(plot, [placed]), placed) || countPutAway(plot, decorationsOwned, placed.kind) < 0,
  );
  const numbers = terrainOf(plot).pens.map(({ plate }) => plate.number);
  expect([unrequited, misplaced, new Set(numbers).size]).toEqual([[], [], numbers.length]);
}

function expectNoneWalledIn(zoo) {
  const terrain = terrainOf(zoo.plot);
  for (const animal of zoo.animals.filter(({ place }) => place === "pen")) {
    expect(neighboursOf(animal).some(({ x, y }) => groundAt(terrain, x, y))).toBe(true);
  }
}

describe("a zoo under any history", () => {
  it("is sent every kind of command", () => {
    expect(Object.keys(COMMANDS).sort()).toEqual(Command.options.map(({ shape }) => shape.type.value).sort());
  });

  it("stays identical to its twin when it is saved and loaded every few ticks", () => {
    const property = fc.property(histories, fc.integer({ min: 13, max: 60 }), (history, savedEvery) => {
      const twin = found(history);
      let saved = found(history);
      for (const step of history.steps) {
        expect(play(saved, step)).toEqual(play(twin, step));
        const twinEvents = advance(twin, twin.worldTick + step.ticks, RULES);
        const events = [];
        while (saved.worldTick < twin.worldTick) {
          saved = savedAndLoaded(saved);
          events.push(...advance(saved, Math.min(twin.worldTick, saved.worldTick + savedEvery), RULES));
        }
        expect(events).toEqual(twinEvents);
      }
      expect(savedAndLoaded(saved)).toEqual(twin);
    });
    fc.assert(property, { ...SEEDED, numRuns: 4 });
  });

  it("stays identical to its twin when it is saved just before a whole herd goes to the shelter", () => {
    for (let ticks = 10; ticks < 30; ticks++) {
      const twin = emptyZoo({ presentUntil: charter().worldTick + ticks });
      const pen = addPen(twin, "steppe");
      for (let count = 0; count < 6; count++) addLion(twin, pen, { health: 25 });
      live(twin, ticks / 60);
      const saved = savedAndLoaded(twin);
      expect(live(saved, 0.1)).toEqual(live(twin, 0.1));
      expect(saved).toEqual(twin);
    }
  });

  it("keeps its gauges in range, its animals and its coins, and lets none die unannounced or while away", () => {
    const reached = {};
    const note = (what) => {
      reached[what] = (reached[what] ?? 0) + 1;
    };

    const property = fc.property(histories, (history) => {
      const zoo = found(history);
      const expected = new Set(ownedBy(zoo).map(({ id }) => id));
      const announced = new Set();
      let coinsBesideTakings = zoo.coins;
      for (const step of history.steps) {
        const before = copyOf(zoo);
        const outcome = play(zoo, step);
        if (outcome.ok) note(step.input);
        else expect(zoo).toEqual(before);
        expect(zoo.coins).toBeGreaterThanOrEqual(0);
        if (outcome.request?.type === "buy") coinsBesideTakings -= outcome.request.price;
        if (outcome.request?.type === "hire") coinsBesideTakings -= outcome.request.fee;
        if (outcome.request?.type === "want") coinsBesideTakings -= outcome.request.wanted.price;
        if (outcome.request?.type === "unwant") {
          coinsBesideTakings += before.wanted.find(({ id }) => id === outcome.request.wantedId).price;
        }
        if (WORKS.includes(step.input) && outcome.ok) {
          expectNoneWalledIn(zoo);
          for (const _moved of ofType(outcome.events, "animal_moved")) note("displaced");
        }

        for (const event of [...(outcome.events ?? []), ...advance(zoo, zoo.worldTick + step.ticks, RULES)]) {
          const { type, animal_id, cause } = event;
          note(type);
          if (["animal_obtained", "animal_born", "offer_bought", "wanted_filled"].includes(type))
            expected.add(animal_id);
          if (["animal_released", "animal_died", "offer_sold", "contract_filled", "animal_rewilded"].includes(type))
            expected.delete(animal_id);
          if (type === "animal_sick" || type === "farewell_due") announced.add(animal_id);
          if (type === "clash_started") announced.add(animal_id).add(event.aggressor.animal_id);
          if (type === "animal_died") {
            if (cause !== "old_age") note("preventable_death");
            expect(event.tick).toBeLessThanOrEqual(zoo.presentUntil);
            expect(announced).toContain(animal_id);
          }
          coinsBesideTakings += event.proceeds ?? event.refund ?? event.coins ?? 0;
        }
        const owned = ownedBy(zoo).map(({ id }) => id);
        expect(owned.sort()).toEqual([...expected].sort());
        const held = zoo.deposits.reduce((sum, { coins }) => sum + coins, zoo.coins);
        expect(held).toBe(Object.values(zoo.takings).reduce((sum, coins) => sum + coins, coinsBesideTakings));
        expectAnimalsOnTheirFeet(zoo);
        expectDeskAndDecorationsSound(zoo);
        // The stored format checks the range of every gauge, and that the purse is not below zero.
        expect(Zoo.safeParse(zoo).error).toBeUndefined();
      }
    });
    fc.assert(property, SEEDED);

    const often = ["animal_born", "animal_died", "animal_sheltered", "displaced"];
    expect(often.filter((what) => !(reached[what] >= 20))).toEqual([]);
    const sometimes = [...Object.keys(COMMANDS), ...Object.keys(LETTERS), "preventable_death"];
    expect(sometimes.filter((what) => !(reached[what] >= 3))).toEqual([]);
  });

  it("is caught up after a month's absence to the zoo that it would be, had it been watched", async () => {
    const [watched, closed] = [1, 2].map(() => {
      const zoo = establishedZoo(
        charter({ region: 4, presentUntil: charter().worldTick + 300 }),
        nativesOf(4).slice(0, 3),
      );
      play(zoo, { input: "hire_keeper", luck: charter().seed });
      addLion(zoo, addPen(zoo, "coast"));
      // All these end while the zoo rests.
      zoo.research = { project: "heater", workLeft: 26 * 24 * 60 + 7 };
      zoo.lab.eggs = 0;
      zoo.levels.nursery = 2;
      for (const days of [41, 43, 47])
        addLion(zoo, undefined, { type: "penguin", age: 0, incubation: days * 24 * 60 + 1 });
      return zoo;
    });
    const later = watched.worldTick + 31 * 24 * 60;
    const events = [];
    while (watched.worldTick < later) events.push(...advance(watched, watched.worldTick + 1, RULES));

    expect(await catchUp(closed, later, [], RULES)).toEqual(events);
    expect(closed).toEqual(watched);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["animal_born", "animal_sheltered", "animal_hatched", "research_done"]),
    );
  });
});
