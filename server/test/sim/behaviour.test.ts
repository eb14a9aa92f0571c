import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { RATION_BATCH } from "@builazoo/shared/economy";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { hourOf } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { addLion, addPen, charter, emptyZoo, firstPen, live, UNFED } from "../support/zoo.ts";

/** What a lion does at each tick of two days. */
function twoDays() {
  const zoo = emptyZoo();
  const pen = addPen(zoo, "savanna");
  const lion = addLion(zoo, pen);
  const moments = Array.from({ length: 48 * 60 }, () => {
    live(zoo, 1 / 60);
    return { ...lion, hour: hourOf(zoo.worldTick) };
  });
  return { zoo, pen, moments };
}

describe("an animal left to itself", () => {
  const { zoo, pen, moments } = twoDays();

  it("walks its whole pen, a tile at a time, and never leaves it", () => {
    const keys = (tiles) => new Set(tiles.map(({ x, y }) => `${x},${y}`));
    expect(keys(moments)).toEqual(keys(pen.tiles));
    expect(Math.max(...moments.slice(1).map((moment, before) => tilesApart(moment, moments[before])))).toBe(1);
  });

  it("eats beside the feeder before it goes hungry, at the zoo's cost", () => {
    const meals = moments.filter(({ activity }) => activity === "eat");
    expect(meals.length).toBeGreaterThan(0);
    for (const meal of meals) expect(zoo.plot.feeders.some((feeder) => tilesApart(feeder, meal) === 1)).toBe(true);
    expect(Math.max(...moments.map(({ hunger }) => hunger))).toBeLessThan(22);
    expect(zoo.takings.food).toBe(-RATION_BATCH.price);
  });

  it("still eats for days once the purse is empty", () => {
    const poor = emptyZoo();
    const tiger = addLion(poor, firstPen(poor), { type: "tiger" });
    live(poor, 24);
    poor.coins = UNFED.coins;
    expect([live(poor, 24 * 10), tiger.health]).toEqual([[], 100]);
  });

  it("sleeps through most of the night, and never by day", () => {
    const night = moments.filter(({ hour }) => hour >= 22 || hour < 6);
    expect(night.filter(({ activity }) => activity === "sleep").length / night.length).toBeGreaterThan(0.9);
    expect(moments.filter(({ hour, activity }) => hour >= 7 && hour < 22 && activity === "sleep")).toEqual([]);
  });
});

describe("a newcomer's zoo", () => {
  it.each(BIOMES)("in the $key hatches two eggs into a pen where they thrive", ({ id }) => {
    const zoo = newcomerZoo(charter({ region: id }));
    expect(live(zoo, 1).map(({ type }) => type)).toEqual(["animal_hatched", "variant_shown", "animal_hatched"]);

    const goodNews = ["animal_grown", "animal_born", "variant_shown"];
    expect(live(zoo, 24 * 14).filter(({ type }) => !goodNews.includes(type))).toEqual([]);
    expect(zoo.animals.slice(0, 2)).toMatchObject(Array(2).fill({ place: "pen", health: 100 }));
    expect(zoo.coins).toBeGreaterThan(150);
  });
});
