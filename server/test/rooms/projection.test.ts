import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { benchZoo } from "../../../tools/bench/zoo.ts";
import { copyOf } from "../../src/sim/draft.ts";
import { advance, USUAL_RULES } from "../../src/sim/tick.ts";
import { found, histories, play } from "../support/histories.ts";
import { firstSightOf, openScreen } from "../support/screen.ts";

function screen() {
  const { show, join } = openScreen();
  const state = join();
  return (zoo, events) => {
    show(zoo, events.length > 0);
    return state;
  };
}

function expectToFollow(show, zoo, ticks, stride = 1) {
  for (let tick = 0; tick < ticks; tick += stride) {
    const kept = show(zoo, advance(zoo, zoo.worldTick + stride, USUAL_RULES));
    const [followed, fresh] = [kept.toJSON(), firstSightOf(zoo)];
    // Comparing texts is much quicker, and only the order of a map can make equal states differ in it.
    if (JSON.stringify(followed) !== JSON.stringify(fresh)) expect(followed).toEqual(fresh);
  }
}

describe("a room's state, kept up by changes alone", () => {
  it("is at each tick what a projection from scratch would be, under any history", () => {
    const property = fc.property(histories, (history) => {
      let zoo = found(history);
      const show = screen();
      for (const step of history.steps.slice(0, 25)) {
        zoo = copyOf(zoo);
        play(zoo, step);
        expectToFollow(show, zoo, 12);
        expectToFollow(show, zoo, Math.min(step.ticks, 400), 50);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 3 });
  });

  it("follows thriving animals as their rest, their resale delay, their day and their youth end", () => {
    const zoo = benchZoo(12);
    for (const [index, animal] of zoo.animals.entries()) {
      animal.age = Math.ceil(animal.lifespan / 4) - 7 * index;
      Object.assign(animal, { restedAt: animal.age + 11 * index, listableAt: 13 * index, hunger: 17 });
    }
    zoo.lab.eggs = 0;
    zoo.strife.drilledUntil = 50;
    const show = screen();
    expectToFollow(show, zoo, 200);
    expectToFollow(show, zoo, 1600, 9);
  });
});
