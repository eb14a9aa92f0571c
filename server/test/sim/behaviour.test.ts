import { BIOMES, biomeNamed } from "@builazoo/shared/catalog/biomes";
import { RATION_BATCH } from "@builazoo/shared/economy";
import { contains, inset, tilesIn } from "@builazoo/shared/rules/land/area";
import { grownPlot } from "@builazoo/shared/rules/land/layout";
import { Cover, decorationAt, tilesApart, withCover } from "@builazoo/shared/rules/land/plot";
import { pondsOf } from "@builazoo/shared/rules/land/ponds";
import { withPen } from "@builazoo/shared/rules/land/ready-pens";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { hourOf } from "@builazoo/shared/rules/time";
import { describe, expect, it } from "vitest";
import { newcomerZoo } from "../../src/sim/founding.ts";
import { changePlot } from "../../src/sim/land/grounds.ts";
import { addLion, addPen, charter, emptyZoo, firstPen, forebear, live, ofType, UNFED, watch } from "../support/zoo.ts";

/** What a lion does at each tick. */
function livedFor(days) {
  const zoo = emptyZoo();
  const pen = addPen(zoo, "savanna");
  const lion = addLion(zoo, pen);
  const moments = Array.from({ length: days * 24 * 60 }, () => {
    live(zoo, 1 / 60);
    return { ...lion, hour: hourOf(zoo.worldTick) };
  });
  return { zoo, pen, moments };
}

describe("an animal left to itself", () => {
  const { zoo, pen, moments } = livedFor(2);

  it("walks its whole pen, a tile at a time, and never leaves it", () => {
    const keys = (tiles) => new Set(tiles.map(({ x, y }) => `${x},${y}`));
    expect(keys(livedFor(6).moments)).toEqual(keys(pen.tiles));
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

/** Barred, so that their number stays the same. */
function fill(zoo, pen, changes) {
  return Array.from({ length: pen.capacity }, () => Object.assign(addLion(zoo, pen, changes), { isBarred: true }));
}

function shareOf(flags) {
  return flags.filter(Boolean).length / flags.length;
}

/** A large pen, with a wall down its middle that is open at the south end. */
function dividedPen(zoo) {
  const site = { x: 19, y: 1, width: 14, height: 12 };
  const plot = withPen(zoo.plot, site, { biome: biomeNamed("savanna").id, thermostat: null });
  const open = withCover(plot, tilesIn(inset(site)), Cover.open);
  changePlot(zoo, withCover(open, tilesIn({ x: 25, y: 2, width: 1, height: 8 }), Cover.fence));
  return groundAt(terrainOf(zoo.plot), 20, 3).pen;
}

describe("a full pen", () => {
  it("spreads out by day and by night, and all get their meals", () => {
    const zoo = emptyZoo();
    const lions = fill(zoo, firstPen(zoo));
    const touches = (a, b) => a !== b && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1;
    const looks = watch(zoo, 48, () =>
      lions.map((lion) => ({
        ...lion,
        isTouched: lions.some((other) => other.activity === lion.activity && touches(lion, other)),
        isCovered: lions.some((other) => other !== lion && tilesApart(lion, other) === 0),
      })),
    ).flat();

    for (const rest of ["idle", "sleep"]) {
      expect(shareOf(looks.filter(({ activity }) => activity === rest).map((look) => look.isTouched))).toBeLessThan(
        0.25,
      );
    }
    expect(shareOf(looks.map((look) => look.isCovered))).toBeLessThan(0.01);
    expect(Math.max(...looks.map(({ hunger }) => hunger))).toBeLessThan(22);
  });

  it("seldom rests on a decoration", () => {
    const zoo = emptyZoo();
    changePlot(zoo, { ...zoo.plot, decorations: [{ kind: "baobab", x: 14, y: 10 }] });
    const lions = fill(zoo, firstPen(zoo));
    const rests = watch(zoo, 48, () =>
      lions.filter(({ activity }) => activity !== "walk").map((lion) => decorationAt(zoo.plot, lion)),
    );
    expect(shareOf(rests.flat())).toBeLessThan(0.02);
  });
});

describe("a pond", () => {
  const timeInWater = (type) => {
    const zoo = emptyZoo();
    const animals = fill(zoo, addPen(zoo, "marsh"), { type, colorId: biomeNamed("marsh").id });
    const [pond] = pondsOf(zoo.plot);
    live(zoo, 0.5);
    return shareOf(watch(zoo, 8, () => animals.map((animal) => contains(pond, animal))).flat());
  };

  it("draws the swimmers, and is avoided by the others", () => {
    expect(timeInWater("capybara")).toBeGreaterThan(0.3);
    expect(timeInWater("zebra")).toBe(0);
  });

  it("is found in a vast pen whose feeders cut off a corner", () => {
    const zoo = emptyZoo();
    const site = { x: 0, y: 0, width: 28, height: 7 };
    const plot = withPen(zoo.plot, site, { biome: biomeNamed("marsh").id, thermostat: null });
    expect(pondsOf({ ...plot, feeders: [...plot.feeders, { x: 1, y: 2 }] })).toHaveLength(1);
  });

  it("fits every ready pen of a wet biome, and gives way only to what is put in it", () => {
    for (const thermostat of [null, { kind: "heater", level: 2 }]) {
      const zoo = emptyZoo();
      const pen = addPen(zoo, "lagoon", thermostat);
      const [pond] = pondsOf(zoo.plot);
      const planted = ({ x, y }) => pondsOf({ ...zoo.plot, decorations: [{ kind: "palm", x, y }] });
      expect(pen.tiles.filter((tile) => contains(pond, tile))).toHaveLength(pond.width * pond.height);
      for (const tile of pen.tiles) {
        if (contains(pond, tile)) expect(planted(tile).filter((moved) => contains(moved, tile))).toEqual([]);
        else expect(planted(tile)).toEqual([pond]);
      }
    }
  });
});

describe("a family", () => {
  it("has its baby at a parent's side, asleep too", () => {
    const zoo = emptyZoo();
    const parent = addLion(zoo, firstPen(zoo));
    const baby = addLion(zoo, firstPen(zoo), { age: 0, pedigree: [forebear("a"), forebear("b", parent)] });
    const looks = watch(zoo, 24, () => ({ apart: tilesApart(baby, parent), isAsleep: baby.activity === "sleep" }));
    expect(shareOf(looks.map(({ apart }) => apart === 1))).toBeGreaterThan(0.8);
    expect(shareOf(looks.filter(({ isAsleep }) => isAsleep).map(({ apart }) => apart === 1))).toBeGreaterThan(0.9);
  });

  it("begins within two hours when a pair has a wall between them", () => {
    const zoo = emptyZoo();
    changePlot(zoo, grownPlot(zoo.plot, { width: 37, height: 29 }));
    const pen = dividedPen(zoo);
    const [a, b] = [22, 30].map((x) => Object.assign(addLion(zoo, pen), { x, y: 2 }));
    [a.partnerId, b.partnerId] = [b.id, a.id];
    expect(ofType(live(zoo, 2), "animal_born")).toHaveLength(1);
  });

  it("is not begun in a full pen, where a pair goes its own ways", () => {
    const zoo = emptyZoo();
    const [a, b] = fill(zoo, firstPen(zoo));
    Object.assign(a, { partnerId: b.id, isBarred: false });
    Object.assign(b, { partnerId: a.id, isBarred: false });
    expect(shareOf(watch(zoo, 8, () => tilesApart(a, b) === 1))).toBeLessThan(0.6);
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
