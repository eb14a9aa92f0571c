import { PROJECT_IDS } from "@builazoo/shared/catalog/research";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { play } from "../support/histories.ts";
import {
  addLion,
  emptyZoo,
  firstPen,
  live,
  order,
  priceOf,
  refusalOf,
  savedAndLoaded,
  seedNumbered,
} from "../support/zoo.ts";

const WORKS = [
  "paint_biome",
  "build_fence",
  "build_path",
  "clear_area",
  "place_feeder",
  "place_thermostat",
  "move_building",
  "place_decoration",
  "move_decoration",
  "remove_decoration",
  "style_fences",
  "style_paths",
];
const PATH = { x: 2, y: 2, width: 4 };

/** A pen's plate may hang on another of its tiles afterwards, and decorations are in no order. */
function stateOf({ plot: { plates, decorations, ...plot }, coins, decorationsOwned }) {
  const owned = Object.entries(decorationsOwned).filter(([, count]) => count > 0);
  return { plot, coins, owned, decorations: new Set(decorations) };
}

describe("undoing works", () => {
  it("goes back through any of them, to the very plot and purse that there were", () => {
    const stroke = fc.record({ input: fc.constantFrom(...WORKS), luck: fc.nat().map(seedNumbered) });
    const undone = new Set();
    const property = fc.property(fc.array(stroke, { minLength: 10, maxLength: 10 }), (strokes) => {
      let zoo = emptyZoo({ coins: 1000, researched: [...PROJECT_IDS] });
      const past = strokes.flatMap((step) => {
        const before = stateOf(zoo);
        return play(zoo, step).ok && undone.add(step.input) ? [before] : [];
      });
      zoo = savedAndLoaded(zoo);
      for (const before of past.reverse()) {
        order(zoo, "undo_works");
        expect(stateOf(zoo)).toEqual(before);
      }
      expect(refusalOf(zoo, "undo_works")).toBe("nothing_to_undo");
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
    expect(undone).toEqual(new Set(WORKS));
  });

  it("reaches ten strokes back", () => {
    const zoo = emptyZoo();
    for (let x = 1; x <= 11; x++) priceOf(zoo, "build_path", { x, y: 2 });
    for (let count = 0; count < 10; count++) expect(priceOf(zoo, "undo_works")).toBe(-1);
    expect(refusalOf(zoo, "undo_works")).toBe("nothing_to_undo");
  });

  it("is possible for five game hours", () => {
    const [prompt, late] = [emptyZoo(), emptyZoo()];
    for (const zoo of [prompt, late]) order(zoo, "build_path", PATH);
    live(prompt, 299 / 60);
    live(late, 5);
    expect(priceOf(prompt, "undo_works")).toBe(-2);
    expect(refusalOf(late, "undo_works")).toBe("nothing_to_undo");
  });

  it.each(["build_pen", "upgrade"])("ends with a %s, which it would tear up", (type) => {
    const zoo = emptyZoo({ coins: 1000 });
    order(zoo, "build_path", PATH);
    priceOf(zoo, type, type === "upgrade" ? { facility: "plot" } : { animal_id: addLion(zoo).id });
    expect(refusalOf(zoo, "undo_works")).toBe("nothing_to_undo");
  });

  it("lets the animals of a pen that was opened by mistake move back in", () => {
    const zoo = emptyZoo();
    const lion = addLion(zoo, firstPen(zoo));
    order(zoo, "clear_area", { x: 10, y: 10 });
    expect(lion.place).toBe("reception");
    order(zoo, "undo_works");
    live(zoo, 0.5);
    expect(lion.place).toBe("pen");
  });
});
