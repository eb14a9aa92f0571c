import { describe, expect, it } from "vitest";
import { dirtOn } from "../../src/sim/land/grounds.ts";
import { addStillLion, emptyZoo, live, order, priceOf, refusalOf, UNFED, watch } from "../support/zoo.ts";

const TILE = { x: 14, y: 11 };
const NO_ORDERS = { feed: false, clean: false, heal_under: 0 };

/** Its feeders are stocked, so all that it spends on food is a keeper's doing. */
function keptZoo(orders, keepers = 1) {
  const zoo = emptyZoo({ coins: 1000, rations: 1000 });
  for (let count = 0; count < keepers; count++) order(zoo, "hire_keeper");
  order(zoo, "set_orders", { ...NO_ORDERS, ...orders });
  return zoo;
}

describe("a keeper", () => {
  it.each([
    [{}, { food: 0, care: 0, isSwept: false }],
    [{ feed: true }, { food: -1, care: 0, isSwept: false }],
    [{ heal_under: 50 }, { food: 0, care: -6, isSwept: false }],
    [{ heal_under: 70 }, { food: 0, care: -12, isSwept: false }],
    [{ clean: true }, { food: 0, care: 0, isSwept: true }],
    [
      { feed: true, clean: true, heal_under: 50 },
      { food: -1, care: -6, isSwept: true },
    ],
  ])("with the orders %j does that and nothing else", (orders, done) => {
    const zoo = keptZoo(orders);
    zoo.dirt.fill(40);
    addStillLion(zoo, TILE, { health: 32, hunger: 41 });
    live(zoo, 3);
    const { food, care } = zoo.takings;
    expect({ food, care, isSwept: dirtOn(zoo, TILE) < 40 }).toEqual(done);
  });

  it("leaves an animal that goes on failing to the shelter, while its owner is away", () => {
    const zoo = keptZoo({ heal_under: 50 });
    zoo.presentUntil = zoo.worldTick;
    const penguin = addStillLion(zoo, TILE, { type: "penguin" });
    live(zoo, 24);
    expect([penguin.place, zoo.takings.care]).toEqual(["shelter", 0]);
  });

  it("cures an illness at any health", () => {
    const zoo = keptZoo({ heal_under: 10 });
    const lion = addStillLion(zoo, TILE, { health: 80, isIll: true });
    live(zoo, 1);
    expect([lion.isIll, zoo.takings.care]).toEqual([false, -3]);
  });

  it("walks to the weakest first, a tile a tick, and back to its post", () => {
    const zoo = keptZoo({ heal_under: 50 });
    const lions = [45, 42].map((health, index) => addStillLion(zoo, { x: 16 - 4 * index, y: 11 }, { health }));
    const moments = watch(zoo, 2, () => ({ ...zoo.keepers[0] }));

    const patients = moments.flatMap(({ chore }) => chore?.animalId ?? []);
    expect([...new Set(patients)]).toEqual([lions[1].id, lions[0].id]);
    const steps = moments.slice(1).map(({ x, y }, tick) => Math.hypot(x - moments[tick].x, y - moments[tick].y));
    expect(Math.max(...steps)).toBe(1);
    expect(zoo.keepers).toMatchObject([{ x: 19, y: 15, chore: null }]);
  });

  it("leaves alone an animal that another is seeing to", () => {
    const zoo = keptZoo({ feed: true }, 3);
    addStillLion(zoo, TILE, { hunger: 45 });
    live(zoo, 1);
    expect(zoo.takings.food).toBe(-1);
  });

  it("keeps an animal that has no feeder fed, well and clean for a week", () => {
    const zoo = keptZoo({ feed: true, clean: true, heal_under: 50 });
    order(zoo, "clear_area", { x: 12, y: 9 });
    const tiger = addStillLion(zoo, TILE, { type: "tiger" });
    expect(live(zoo, 24 * 7)).toEqual([]);
    expect([tiger.health, tiger.hunger < 42, Math.max(...zoo.dirt) < 40]).toEqual([100, true, true]);
  });

  it("costs 20 coins with its first shift, then 2 for each shift of 6 hours, until it is dismissed", () => {
    const zoo = emptyZoo();
    expect(priceOf(zoo, "hire_keeper")).toBe(20);
    live(zoo, 5.9);
    expect(zoo.takings.wages).toBe(-20);
    live(zoo, 24 * 10);
    expect(zoo.takings.wages).toBe(-20 - 40 * 2);
    expect(priceOf(zoo, "dismiss_keeper")).toBe(0);
    live(zoo, 24);
    expect([zoo.takings.wages, refusalOf(zoo, "dismiss_keeper")]).toEqual([-100, "no_keeper"]);
  });

  it("waits while it cannot be paid, and is owed nothing for the wait", () => {
    const zoo = Object.assign(keptZoo({ clean: true }), UNFED);
    live(zoo, 24);
    zoo.dirt.fill(40);
    addStillLion(zoo, TILE);
    live(zoo, 1);
    expect(dirtOn(zoo, TILE)).toBe(46);
    zoo.coins = 100;
    live(zoo, 1);
    expect([dirtOn(zoo, TILE) <= 6, zoo.takings.wages]).toEqual([true, -22]);
  });

  it("is refused to a zoo that has six, or under 20 coins", () => {
    expect(refusalOf(keptZoo({}, 6), "hire_keeper")).toBe("too_many_keepers");
    expect(refusalOf(emptyZoo({ coins: 19 }), "hire_keeper")).toBe("not_enough_coins");
  });
});
