import { groundAt, terrainOf } from "@builazoo/shared/rules/terrain";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollId } from "../../src/sim/dice.ts";
import { establishedZoo } from "../../src/sim/founding.ts";
import { collectSale, markPresent, sendTruck } from "../../src/sim/inputs.ts";
import { rollLootEgg } from "../../src/sim/loot.ts";
import { advance } from "../../src/sim/tick.ts";
import { ownedBy } from "../../src/sim/zoo.ts";
import { catchUp } from "../../src/zoos/catch-up.ts";
import { fromSnapshot, toSnapshot } from "../../src/zoos/snapshot.ts";
import { charter, order } from "../support/zoo.ts";

const RULES = { shelter: true };
const SEEDED = { seed: 2567, numRuns: 20 };

const nth = (items, number) => items[number % items.length];

/** Every kind of input that a zoo takes. `number` picks the animal, the tile or the price. */
const INPUTS = {
  ...Object.fromEntries(
    ["feed_animal", "heal_animal", "move_animal", "release_animal", "leave_shelter", "build_pen", "list_animal"].map(
      (type) => [type, (zoo, number) => order(zoo, type, targetOf(zoo, number)).events],
    ),
  ),
  buy_egg: (zoo) => order(zoo, "buy_egg").events,
  cancel_offer: (zoo, number) => order(zoo, "cancel_offer", { offer_id: nth(zoo.offers, number)?.id }).events,
  sale: (zoo) => zoo.offers[0] && [collectSale(zoo, zoo.offers[0].id, 19)],
  presence: (zoo) => markPresent(zoo, zoo.worldTick + 300),
  purchase(zoo, number) {
    const trip = { seller: { x: 0, y: 0 }, departedAt: zoo.worldTick, dueAt: zoo.worldTick + 8 + (number % 80) };
    return [sendTruck(zoo, { ...trip, offerId: rollId(zoo.idDice), animal: { ...rollLootEgg(zoo), incubation: 0 } })];
  },
};

function targetOf(zoo, number) {
  const { tiles } = nth(terrainOf(zoo.plot).pens, number >> 4);
  return { animal_id: nth(ownedBy(zoo), number)?.id, ...nth(tiles, number), price: 20 + (number % 20) };
}

const histories = fc.record({
  seed: fc.uuid(),
  region: fc.nat(14),
  steps: fc.array(fc.record({ input: fc.constantFrom(...Object.keys(INPUTS)), number: fc.nat(), ticks: fc.nat(200) }), {
    minLength: 30,
    maxLength: 50,
  }),
});

function found({ seed, region }) {
  return establishedZoo(charter({ seed, region, presentUntil: charter().worldTick + 300 }));
}

function savedAndLoaded(zoo) {
  return fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(zoo))));
}

describe("a zoo under any history", () => {
  it("stays identical to its twin when it is saved and loaded every few ticks", () => {
    const property = fc.property(histories, fc.integer({ min: 3, max: 30 }), (history, savedEvery) => {
      const twin = found(history);
      let saved = found(history);
      for (const { input, number, ticks } of history.steps) {
        expect(INPUTS[input](saved, number)).toEqual(INPUTS[input](twin, number));
        const twinEvents = advance(twin, twin.worldTick + ticks, RULES);
        const events = [];
        while (saved.worldTick < twin.worldTick) {
          saved = savedAndLoaded(saved);
          events.push(...advance(saved, Math.min(twin.worldTick, saved.worldTick + savedEvery), RULES));
        }
        expect(events).toEqual(twinEvents);
      }
      expect(savedAndLoaded(saved)).toEqual(twin);
    });
    fc.assert(property, { ...SEEDED, numRuns: 10 });
  });

  it("accounts for every animal and coin, and keeps its animals on ground where they can stand", () => {
    const property = fc.property(histories, (history) => {
      const zoo = found(history);
      const expected = new Set(ownedBy(zoo).map(({ id }) => id));
      let coinsBesideTakings = zoo.coins;
      for (const { input, number, ticks } of history.steps) {
        for (const event of [...(INPUTS[input](zoo, number) ?? []), ...advance(zoo, zoo.worldTick + ticks, RULES)]) {
          if (["animal_obtained", "offer_bought"].includes(event.type)) expected.add(event.animal_id);
          if (["animal_released", "animal_died", "offer_sold"].includes(event.type)) expected.delete(event.animal_id);
          coinsBesideTakings += event.proceeds ?? 0;
        }
        const owned = ownedBy(zoo).map(({ id }) => id);
        expect(owned.sort()).toEqual([...expected].sort());
        expect(zoo.coins).toBe(Object.values(zoo.takings).reduce((sum, coins) => sum + coins, coinsBesideTakings));
        for (const { place, x, y } of zoo.animals.filter(({ place }) => place !== "nursery")) {
          expect(groundAt(terrainOf(zoo.plot), x, y).pen !== undefined).toBe(place === "pen");
        }
        // Loading checks the range of every gauge, and that the purse is not below zero.
        expect(() => savedAndLoaded(zoo)).not.toThrow();
      }
    });
    fc.assert(property, SEEDED);
  });

  it("is caught up after a month's absence to the zoo that it would be, had it been watched", async () => {
    const [watched, closed] = [1, 2].map(() => found({ seed: charter().seed, region: 4 }));
    const later = watched.worldTick + 30 * 24 * 60;
    const events = [];
    while (watched.worldTick < later) events.push(...advance(watched, watched.worldTick + 1, RULES));

    expect(await catchUp(closed, later, [], RULES)).toEqual(events);
    expect(closed).toEqual(watched);
  });
});
