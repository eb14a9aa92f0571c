import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { temperatureAt } from "@builazoo/shared/rules/land/climate";
import { suits } from "@builazoo/shared/rules/land/housing";
import { biomeAt, Cover, coverAt } from "@builazoo/shared/rules/land/plot";
import { groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { beforeEach, describe, expect, it } from "vitest";
import { addLion, addPen, addStillLion, emptyZoo, firstPen, live, order, priceOf, refusalOf } from "../support/zoo.ts";

const SAVANNA = biomeNamed("savanna").id;
const LAWN = { x: 2, y: 2 };

let zoo;

beforeEach(() => {
  zoo = emptyZoo({ coins: 5000 });
});

const penUnder = ({ x, y }) => groundAt(terrainOf(zoo.plot), x, y)?.pen;

describe("works", () => {
  const PRICED = [
    ["paint_biome", { ...LAWN, width: 3, height: 3, biome: SAVANNA }, 5],
    ["build_fence", { ...LAWN, width: 5, height: 4 }, 7],
    ["build_path", { ...LAWN, width: 5 }, 3],
    ["place_feeder", LAWN, 6],
    ["place_thermostat", { ...LAWN, kind: "heater", level: 2 }, 20],
    ["move_building", { ...LAWN, kind: "shop" }, 10],
  ];

  describe.each(PRICED)("%s", (type, fields, price) => {
    beforeEach(() => {
      zoo.researched.push("heater");
    });

    it(`costs ${price} coins, and is refused to a purse that is one short`, () => {
      zoo.coins = price - 1;
      expect(refusalOf(zoo, type, fields)).toBe("not_enough_coins");
      zoo.coins = price;
      expect([priceOf(zoo, type, fields), zoo.takings.building]).toEqual([price, -price]);
    });

    it("is refused a second time, on the road and off the plot", () => {
      order(zoo, type, fields);
      expect(refusalOf(zoo, type, fields)).toBe("cannot_build");
      expect(refusalOf(zoo, type, { ...fields, y: 20, ...("height" in fields && { height: 1 }) })).toBe("cannot_build");
      expect(refusalOf(zoo, type, { ...fields, x: 28 })).toBe("off_plot");
    });
  });

  it("are refused whole when they hang over the plot's edge", () => {
    expect(refusalOf(zoo, "build_path", { x: 25, y: 2, width: 4 })).toBe("off_plot");
    expect(refusalOf(zoo, "move_building", { x: 27, y: 2, kind: "shop" })).toBe("cannot_build");
  });

  it("pass over the tiles that are in the way, and do not charge for them", () => {
    expect(priceOf(zoo, "paint_biome", { x: 7, y: 10, width: 6, biome: SAVANNA })).toBe(1);
    expect([7, 8, 9, 10].map((x) => biomeAt(zoo.plot, x, 10) === SAVANNA)).toEqual([true, true, false, false]);
  });

  it("clear fences, paths and devices for nothing, but never the yard, the gates, the road or a building", () => {
    expect(priceOf(zoo, "clear_area", { x: 0, y: 0, width: 28, height: 22 })).toBe(0);
    const count = (wanted) => zoo.plot.covers.filter((cover) => cover === Cover[wanted]).length;
    expect(["path", "fence", "road", "building", "yard", "nest"].map(count)).toEqual([2, 22, 28, 26, 18, 9]);
    expect(zoo.plot.feeders).toEqual([]);
    expect(refusalOf(zoo, "clear_area", { x: 0, y: 0, width: 28, height: 22 })).toBe("cannot_build");
    expect(refusalOf(zoo, "build_fence", { x: 9, y: 19 })).toBe("cannot_build");
  });

  it("free the ground that a moved building stood on", () => {
    order(zoo, "move_building", { ...LAWN, kind: "shop" });
    expect([coverAt(zoo.plot, 7, 17), coverAt(zoo.plot, 3, 3)]).toEqual([Cover.open, Cover.building]);
  });

  it.each([
    ["taiga", "paint_biome", { ...LAWN, biome: biomeNamed("taiga").id }],
    ["heater", "place_thermostat", { ...LAWN, kind: "heater", level: 2 }],
    ["cooler", "place_thermostat", { ...LAWN, kind: "cooler", level: -2 }],
  ])("wait for the %s to be researched", (project, type, fields) => {
    order(zoo, "start_research", { project });
    expect(refusalOf(zoo, type, fields)).toBe("not_researched");
    live(zoo, 5);
    expect(order(zoo, type, fields).ok).toBe(true);
  });

  it("bring the tiles within 3 of a thermostat to its level and never past it, and turn its dial for nothing", () => {
    zoo.researched.push("heater");
    const levels = (season) => [5, 6].map((x) => temperatureAt(zoo.plot, { x, y: 5 }, season));
    order(zoo, "place_thermostat", { ...LAWN, kind: "heater", level: 2 });
    expect(levels("winter")).toEqual([2, -1]);
    expect(priceOf(zoo, "place_thermostat", { ...LAWN, kind: "heater", level: 0 })).toBe(0);
    expect([...levels("winter"), ...levels("summer")]).toEqual([0, -1, 1, 1]);
  });

  it("make a pen by hand for the price of a ready one, and a waiting animal moves in", () => {
    const rabbit = addLion(zoo, undefined, { type: "rabbit", colorId: biomeNamed("savanna").id });
    order(zoo, "build_fence", { x: 1, y: 1, width: 8, height: 6 });
    live(zoo, 1);
    expect(rabbit.place).toBe("reception");
    order(zoo, "place_feeder", LAWN);
    live(zoo, 1);
    expect(penUnder(rabbit)).toBe(penUnder({ x: 3, y: 3 }));
    order(zoo, "paint_biome", { ...LAWN, width: 6, height: 4, biome: SAVANNA });
    expect(zoo.takings.building).toBe(-30);
  });
});

describe("an animal in the way of works", () => {
  const TILE = { x: 15, y: 11 };

  it.each([
    ["a fence on its tile", "build_fence", TILE],
    ["a feeder on its tile", "place_feeder", TILE],
    ["a fence all round it", "build_fence", { x: 14, y: 10, width: 3, height: 3 }],
    ["a fence between it and its feeder", "build_fence", { x: 14, y: 9, height: 4 }],
  ])("is moved within its pen by %s", (_what, type, fields) => {
    const lion = addStillLion(zoo, TILE, { hunger: 40 });
    expect(order(zoo, type, fields).events).toMatchObject([{ type: "animal_moved", animal_id: lion.id }]);
    expect(penUnder(lion)).toBe(firstPen(zoo));
    live(zoo, 1);
    expect(lion.hunger).toBeLessThan(20);
  });

  it.each([
    ["a gap in the fence", "clear_area", { x: 10, y: 10 }],
    ["the loss of its feeder", "clear_area", { x: 12, y: 9 }],
    ["a path in its pen", "build_path", { x: 11, y: 12 }],
    ["a building on its tile", "move_building", { ...TILE, kind: "shop" }],
  ])("is taken to the reception by %s", (_what, type, fields) => {
    const lion = addStillLion(zoo, TILE);
    order(zoo, type, fields);
    live(zoo, 72);
    expect(zoo.animals).toMatchObject([{ id: lion.id, place: "reception", health: 100 }]);
  });

  it("goes back by itself once the fence is mended", () => {
    const lion = addStillLion(zoo, TILE);
    order(zoo, "clear_area", { x: 10, y: 10 });
    order(zoo, "build_fence", { x: 10, y: 10 });
    expect(live(zoo, 1)).toMatchObject([{ type: "animal_settled", animal_id: lion.id }]);
  });

  it("waits at the reception when its pen has grown too small for all", () => {
    for (let count = 0; count < 6; count++) addLion(zoo, firstPen(zoo));
    order(zoo, "build_fence", { x: 14, y: 9, height: 4 });
    const places = zoo.animals.map(({ place }) => place).sort();
    expect(places).toEqual(["pen", "pen", "pen", "reception", "reception", "reception"]);
  });
});

describe("a one-tap pen", () => {
  const PENGUIN = { type: "penguin", colorId: SAVANNA };

  function houseNew(changes) {
    const animal = addLion(zoo, undefined, changes);
    return order(zoo, "build_pen", { animal_id: animal.id }).ok ? animal : undefined;
  }

  it("costs 30 coins, 20 more with a thermostat, and 12 more for each part that is not researched", () => {
    const price = (changes) => priceOf(zoo, "build_pen", { animal_id: addLion(zoo, undefined, changes).id });
    expect([price({}), price({ colorId: 0 }), price(PENGUIN)]).toEqual([30, 42, 62]);
    zoo.researched.push("cooler");
    expect(price(PENGUIN)).toBe(50);
  });

  it("is ready for an egg, which moves in once hatched", () => {
    const egg = houseNew({ ...PENGUIN, incubation: 60, age: 0 });
    expect(egg.place).toBe("nursery");
    live(zoo, 1);
    expect(suits(penUnder(egg), egg)).toBe(true);
  });

  it("takes the place of an empty pen when the plot is crowded", () => {
    const lions = [addLion(zoo, firstPen(zoo)), ...[1, 2, 3, 4, 5].map(() => addLion(zoo, addPen(zoo, "savanna")))];
    expect(houseNew(PENGUIN)).toBeUndefined();
    order(zoo, "release_animal", { animal_id: lions[3].id });
    const penguin = houseNew(PENGUIN);
    expect([suits(penUnder(penguin), penguin), terrainOf(zoo.plot).pens.length]).toEqual([true, 6]);
    expect(zoo.plot.feeders).toHaveLength(6);
  });

  it("keeps out of the range of a thermostat that was placed by hand", () => {
    zoo.researched.push("heater");
    order(zoo, "place_thermostat", { x: 22, y: 15, kind: "heater", level: 3 });
    const rabbit = houseNew({ type: "rabbit", colorId: biomeNamed("meadow").id });
    expect(suits(penUnder(rabbit), rabbit)).toBe(true);
  });

  it("finds free land on a plot that was built by hand, and never spoils the climate of its neighbour", () => {
    order(zoo, "clear_area", { x: 0, y: 0, width: 28, height: 15 });
    order(zoo, "build_path", { x: 0, y: 12, width: 28 });
    order(zoo, "build_path", { x: 24, y: 0, height: 12 });
    order(zoo, "build_path", { x: 1, y: 1, width: 23, height: 6 });
    order(zoo, "clear_area", { x: 1, y: 1, width: 7, height: 6 });
    order(zoo, "build_path", { x: 8, y: 7, width: 16, height: 5 });

    const housed = [houseNew({}), houseNew(PENGUIN)];
    expect(housed.map((animal) => penUnder(animal).tiles[0])).toEqual([
      { x: 1, y: 1 },
      { x: 1, y: 7 },
    ]);
    expect(housed.map((animal) => suits(penUnder(animal), animal))).toEqual([true, true]);
    expect(houseNew({})).toBeUndefined();
  });
});
