import { KEEPER_PAY, TREATMENT } from "@builazoo/shared/economy";
import { describe, expect, it } from "vitest";
import { dirtOn } from "../../src/sim/land/grounds.ts";
import { addStillLion, emptyZoo, live, order, priceOf, refusalOf, UNFED, watch } from "../support/zoo.ts";

const TILE = { x: 14, y: 11 };
const NO_ORDERS = { feed: false, clean: false, heal_under: 0 };

const RATIONS = 1000;
const SHIFT_HOURS = KEEPER_PAY.shiftTicks / 60;

/** Its pen has no feeder, so each ration that goes is a keeper's doing. */
function keptZoo(orders, keepers = 1) {
  const zoo = emptyZoo({ coins: 1000, rations: RATIONS });
  order(zoo, "clear_area", { x: 12, y: 9 });
  for (let count = 0; count < keepers; count++) order(zoo, "hire_keeper");
  order(zoo, "set_orders", { ...NO_ORDERS, ...orders });
  return zoo;
}

describe("a keeper", () => {
  it.each([
    [{}, { meals: 0, treatments: 0, isSwept: false }],
    [{ feed: true }, { meals: 1, treatments: 0, isSwept: false }],
    [{ heal_under: 50 }, { meals: 0, treatments: 2, isSwept: false }],
    [{ heal_under: 70 }, { meals: 0, treatments: 4, isSwept: false }],
    [{ clean: true }, { meals: 0, treatments: 0, isSwept: true }],
    [
      { feed: true, clean: true, heal_under: 50 },
      { meals: 1, treatments: 2, isSwept: true },
    ],
  ])("with the orders %j does that and nothing else", (orders, done) => {
    const zoo = keptZoo(orders);
    zoo.dirt.fill(40);
    addStillLion(zoo, TILE, { health: 32, hunger: 41 });
    live(zoo, 3);
    const [meals, treatments] = [RATIONS - zoo.rations, Math.abs(zoo.takings.care) / TREATMENT.price];
    expect({ meals, treatments, isSwept: dirtOn(zoo, TILE) < 40 }).toEqual(done);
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
    expect([lion.isIll, zoo.takings.care]).toEqual([false, -TREATMENT.price]);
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
    expect(zoo.rations).toBe(RATIONS - 1);
  });

  it("keeps an animal that has no feeder fed, well and clean for a week", () => {
    const zoo = keptZoo({ feed: true, clean: true, heal_under: 50 });
    const tiger = addStillLion(zoo, TILE, { type: "tiger" });
    expect(live(zoo, 24 * 7)).toEqual([]);
    expect([tiger.health, tiger.hunger < 42, Math.max(...zoo.dirt) < 40]).toEqual([100, true, true]);
  });

  it("is hired with its first shift, then draws a wage for each shift, until it is dismissed", () => {
    const { hiring, wage } = KEEPER_PAY;
    const zoo = emptyZoo();
    expect(priceOf(zoo, "hire_keeper")).toBe(hiring);
    live(zoo, SHIFT_HOURS - 0.1);
    expect(zoo.takings.wages).toBe(-hiring);
    live(zoo, 4 * SHIFT_HOURS);
    expect(zoo.takings.wages).toBe(-hiring - 4 * wage);
    expect(priceOf(zoo, "dismiss_keeper")).toBe(0);
    live(zoo, SHIFT_HOURS);
    expect([zoo.takings.wages, refusalOf(zoo, "dismiss_keeper")]).toEqual([-hiring - 4 * wage, "no_keeper"]);
  });

  it("waits while it cannot be paid, and is owed nothing for the wait", () => {
    const zoo = Object.assign(keptZoo({ clean: true }), UNFED);
    live(zoo, 3 * SHIFT_HOURS);
    zoo.dirt.fill(40);
    addStillLion(zoo, TILE);
    live(zoo, 1);
    expect(dirtOn(zoo, TILE)).toBe(46);
    zoo.coins = 100;
    live(zoo, 1);
    expect([dirtOn(zoo, TILE) <= 6, zoo.takings.wages]).toEqual([true, -KEEPER_PAY.hiring - KEEPER_PAY.wage]);
  });

  it("is refused to a zoo that has six, or too few coins", () => {
    expect(refusalOf(keptZoo({}, 6), "hire_keeper")).toBe("too_many_keepers");
    expect(refusalOf(emptyZoo({ coins: KEEPER_PAY.hiring - 1 }), "hire_keeper")).toBe("not_enough_coins");
  });
});
