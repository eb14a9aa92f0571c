import { DECORATION_KINDS, DECORATIONS, isForSale } from "@builazoo/shared/catalog/decorations";
import { BEAUTY, DECORATION_TERMS } from "@builazoo/shared/economy";
import { tilesIn } from "@builazoo/shared/rules/land/area";
import { beautyOf, ticketGainFrom } from "@builazoo/shared/rules/land/beauty";
import { MOST_DECORATIONS } from "@builazoo/shared/rules/land/decorating";
import { GATES } from "@builazoo/shared/rules/land/layout";
import { isBare, tilesApart } from "@builazoo/shared/rules/land/plot";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { describe, expect, it } from "vitest";
import { awardTrophy } from "../../src/sim/deliveries/trophies.ts";
import { publicScores } from "../../src/sim/owner/scores.ts";
import { addLion, addPen, emptyZoo, firstPen, live, order, priceOf, refusalOf, watch } from "../support/zoo.ts";

const LAWN = { x: 2, y: 2 };
const PATH = { x: 5, y: 14 };
const PEN = { x: 14, y: 11 };

const richZoo = (changes) => emptyZoo({ coins: 200_000, ...changes });
const place = (zoo, kind, tile = LAWN) => priceOf(zoo, "place_decoration", { ...tile, kind });
const platesOf = ({ plot }) => terrainOf(plot).pens.map(({ plate }) => plate.name ?? plate.number);

describe("a decoration", () => {
  it("is one of over 60 that are sold, each at its price and from its rank", () => {
    const kinds = DECORATION_KINDS.filter(isForSale);
    expect(kinds.length).toBeGreaterThan(60);
    for (const kind of kinds) {
      const [price, rank] = DECORATION_TERMS[kind];
      expect(place(richZoo(), kind)).toBe(price);
      if (rank > 1)
        expect(refusalOf(richZoo({ renown: 0 }), "place_decoration", { ...LAWN, kind })).toBe("rank_too_low");
    }
    expect(refusalOf(emptyZoo({ coins: 11 }), "place_decoration", { ...LAWN, kind: "oak" })).toBe("not_enough_coins");
  });

  it("stands on free ground or in a pen, and on a path only if it is street furniture", () => {
    const zoo = richZoo();
    const { capacity } = firstPen(zoo);
    place(zoo, "fountain");
    place(zoo, "oak", PEN);
    place(zoo, "iron_bench", PATH);
    expect(firstPen(zoo).capacity).toBe(capacity);
    const refusals = [
      { x: 3, y: 3, kind: "oak" },
      { x: 6, y: 14, kind: "oak" },
      { x: 12, y: 9, kind: "oak" },
      { x: 16, y: 10, kind: "fountain" },
      { ...GATES.west, kind: "flag" },
      { ...PATH, kind: "flag" },
    ].map((fields) => refusalOf(zoo, "place_decoration", fields));
    expect(new Set(refusals)).toEqual(new Set(["no_room_there"]));
    expect(refusalOf(zoo, "place_decoration", { x: 27, y: 2, kind: "fountain" })).toBe("off_plot");
  });

  it("is moved, put away and placed again for nothing, by any of its tiles", () => {
    const zoo = richZoo();
    place(zoo, "fountain");
    expect(priceOf(zoo, "move_decoration", { x: 3, y: 3, to_x: 3, to_y: 2 })).toBe(0);
    expect(zoo.plot.decorations).toEqual([{ x: 3, y: 2, kind: "fountain" }]);
    expect(priceOf(zoo, "remove_decoration", { x: 4, y: 3 })).toBe(0);
    expect(refusalOf(zoo, "remove_decoration", { x: 4, y: 3 })).toBe("no_decoration");
    expect([place(zoo, "fountain"), place(zoo, "fountain", { x: 5, y: 2 })]).toEqual([0, 500]);
  });

  it("is undone step by step, and a purchase that is refunded is no longer owned", () => {
    const zoo = richZoo();
    const { plot, coins } = zoo;
    place(zoo, "carousel");
    order(zoo, "move_decoration", { ...LAWN, to_x: 4, to_y: 3 });
    order(zoo, "style_fences", { x: 10, y: 8, width: 8, height: 6, style: "gilded" });
    order(zoo, "clear_area", { x: 1, y: 1, width: 12, height: 12 });
    for (let step = 0; step < 4; step++) priceOf(zoo, "undo_works");
    expect([{ ...zoo.plot, plates: [] }, zoo.coins, zoo.takings.decorating]).toEqual([
      { ...plot, plates: [] },
      coins,
      0,
    ]);
    expect(place(zoo, "carousel")).toBe(12_000);
  });

  it("is put away, and not lost, when a fence or a ready pen needs its tile", () => {
    const zoo = richZoo();
    place(zoo, "oak", { x: 19, y: 8 });
    place(zoo, "pine", { x: 22, y: 11 });
    place(zoo, "birch");
    order(zoo, "build_fence", { ...LAWN, width: 4, height: 4 });
    while (order(zoo, "build_pen", { animal_id: addLion(zoo).id }).ok);
    expect(zoo.plot.decorations).toEqual([{ x: 22, y: 11, kind: "pine" }]);
    expect([place(zoo, "oak", PEN), place(zoo, "birch", { x: 3, y: 3 })]).toEqual([0, 0]);
  });

  it("is refused past the plot's limit", () => {
    const zoo = richZoo();
    for (let level = 1; level < 3; level++) order(zoo, "upgrade", { facility: "plot" });
    const [last, ...tiles] = tilesIn({ ...zoo.plot, x: 0, y: 0 }).filter((tile) => isBare(zoo.plot, tile));
    zoo.plot = { ...zoo.plot, decorations: tiles.slice(0, MOST_DECORATIONS).map((tile) => ({ ...tile, kind: "oak" })) };
    expect(refusalOf(zoo, "place_decoration", { ...last, kind: "oak" })).toBe("too_many_decorations");
  });

  it("is a trophy only for a zoo that has helped that reserve, once a week", () => {
    const zoo = richZoo();
    const trophy = (tile) => ({ ...tile, kind: "savanna_trophy" });
    expect(refusalOf(zoo, "place_decoration", trophy(LAWN))).toBe("no_trophy");
    for (const week of [3, 3]) awardTrophy(zoo, { week, biome: 2 });
    expect(priceOf(zoo, "place_decoration", trophy(LAWN))).toBe(0);
    expect(refusalOf(zoo, "place_decoration", trophy(PATH))).toBe("no_trophy");
  });
});

it("charges a style for the fences or paths that change, and builds none", () => {
  const zoo = richZoo();
  const { covers } = zoo.plot;
  const area = { x: 9, y: 7, width: 10, height: 8 };
  expect(priceOf(zoo, "style_fences", { ...area, style: "stone_wall" })).toBe(24 * 4);
  expect(priceOf(zoo, "style_paths", { ...area, style: "brick" })).toBe(32 * 2);
  expect(refusalOf(zoo, "style_paths", { ...area, style: "brick" })).toBe("cannot_build");
  expect(refusalOf({ ...zoo, renown: 0 }, "style_paths", { ...area, style: "mosaic" })).toBe("rank_too_low");
  expect(zoo.plot.covers).toEqual(covers);
});

describe("beauty", () => {
  it("grows less with each piece of a kind, and never brings more than its limit", () => {
    const zoo = richZoo();
    const beauties = [2, 4, 6].map((x) => place(zoo, "koi_pond", { x, y: 2 }) && beautyOf(zoo.plot));
    expect(beauties).toEqual([30, 45, 55]);
    expect(ticketGainFrom(1_000_000)).toBeLessThan(BEAUTY.mostGain);
  });

  it("sells that many more tickets, and leaves the attractiveness as it is", () => {
    const [plain, fine] = [richZoo(), richZoo()];
    place(fine, "golden_giraffe");
    const [few, more] = [plain, fine].map((zoo) => {
      addLion(zoo, firstPen(zoo));
      live(zoo, 6);
      return zoo.ticketQueue + zoo.takings.visitors / 2;
    });
    expect(more / few).toBeCloseTo(1 + ticketGainFrom(158), 6);
    expect(publicScores(fine).attractiveness).toBe(publicScores(plain).attractiveness);
  });
});

it("has visitors sit, stop and take pictures beside decorations, one to a seat, and go home in the end", () => {
  const zoo = richZoo({ gateQueue: 60 });
  for (const [kind, x] of Object.entries({ wooden_bench: 11, signpost: 16, lion_statue: 6 }))
    place(zoo, kind, { x, y: 14 });
  const seen = watch(zoo, 5, () => zoo.visitors.filter(({ pastime }) => pastime).map((visitor) => ({ ...visitor })));
  expect(new Set(seen.flat().map(({ pastime }) => pastime))).toEqual(new Set(["sit", "admire", "photograph"]));
  const isFitting = ({ stop, pastime, ...visitor }) =>
    tilesApart(stop, visitor) <= 1 &&
    DECORATIONS[zoo.plot.decorations.find(({ x }) => x === stop.x).kind].pastime === pastime;
  expect(seen.flat().every(isFitting)).toBe(true);
  expect(Math.max(...seen.map((stopped) => stopped.filter(({ pastime }) => pastime === "sit").length))).toBe(1);
  expect(zoo.visitors.filter(({ number }) => number < 60)).toEqual([]);
});

describe("a pen", () => {
  it("keeps its number when another is built above it, split off it or cleared", () => {
    const zoo = richZoo();
    addPen(zoo, "savanna");
    order(zoo, "build_fence", { x: 1, y: 1, width: 5, height: 5 });
    expect(platesOf(zoo)).toEqual([3, 1, 2]);
    order(zoo, "clear_area", { x: 10, y: 8, width: 8, height: 6 });
    order(zoo, "build_fence", { x: 22, y: 8, width: 1, height: 6 });
    expect(platesOf(zoo)).toEqual([3, 2, 1]);
  });

  it("keeps its name through a hole in its fence, and goes by its number again without one", () => {
    const zoo = richZoo();
    priceOf(zoo, "name_pen", { ...PEN, name: "  Big cats " });
    order(zoo, "clear_area", { x: 10, y: 10 });
    expect(platesOf(zoo)).toEqual([]);
    order(zoo, "build_fence", { x: 10, y: 10 });
    expect(platesOf(zoo)).toEqual(["Big cats"]);
    priceOf(zoo, "name_pen", PEN);
    expect(platesOf(zoo)).toEqual([1]);
    expect(refusalOf(zoo, "name_pen", { ...LAWN, name: "Lawn" })).toBe("not_a_pen");
  });
});
