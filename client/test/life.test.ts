import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { addLion, emptyZoo, firstPen, forebear } from "../../server/test/support/zoo.ts";
import { drawAnimal } from "../src/art/animals/sprites.ts";
import { submerged } from "../src/art/animals/trimmings.ts";
import { Listeners } from "../src/listeners.ts";
import { couplesIn } from "../src/scenes/zoo/figures/couples.ts";
import { overlapOf, roomiest } from "../src/scenes/zoo/figures/spots.ts";
import { RareBirths } from "../src/state/rare-births.ts";
import { estateOf } from "./estate.ts";

describe("rare births", () => {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal("document", { hidden: false });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  /** Its album has lions of colours 0 and 1. Every parent is of colour 0. */
  function nursery() {
    const events = new Listeners();
    const home = {
      zoo: signal({ tick: 100, animals: {} }),
      album: signal({ lion: [0, 1] }),
      pace: 1,
      onEvent: events.add,
    };
    const births = new RareBirths(home);
    const bear = (id, genes, tick = 100) => {
      const pedigree = JSON.stringify([forebear("a"), forebear("b"), { ...forebear("aa"), colorId: 1 }]);
      const baby = { id, type: "lion", rarity: 3, color_id: 0, pedigree, ...genes };
      home.album.value = { lion: [...home.album.value.lion, baby.color_id] };
      home.zoo.value = { tick: 100, animals: { [id]: baby } };
      events.tell({ type: "animal_born", animal_id: id, tick });
      return births.card.value;
    };
    return { births, bear };
  }

  it.each([
    [{}, undefined],
    [{ rarity: 4 }, "stars"],
    [{ color_id: 1 }, "color"],
    [{ color_id: 14 }, "variant"],
  ])("tells of %o as %s", (genes, distinction) => {
    expect(nursery().bear("first", genes)?.distinction).toBe(distinction);
  });

  it("share one card, which keeps its baby and does not wait for ever", () => {
    const { births, bear } = nursery();
    bear("first", { rarity: 4 });
    expect(bear("second", { rarity: 5 })).toMatchObject({ baby: { id: "first" }, count: 2 });
    vi.runAllTimers();
    expect(births.card.value).toBeUndefined();
  });

  it("have no card when they are old news, or the tab is hidden", () => {
    const { bear } = nursery();
    expect(bear("late", { rarity: 5 }, 40)).toBeUndefined();
    document.hidden = true;
    expect(bear("unseen", { rarity: 5 })).toBeUndefined();
  });
});

describe("courtship", () => {
  function lionsAt(columns, arrange = () => {}) {
    const zoo = emptyZoo();
    const lions = columns.map((x) => Object.assign(addLion(zoo, firstPen(zoo)), { x, y: 11 }));
    arrange(...lions);
    const couples = couplesIn(estateOf(zoo));
    return lions.map(({ id }) => lions.findIndex((other) => other.id === couples.get(id)?.id));
  }
  const pair = (a, b) => {
    [a.partnerId, b.partnerId] = [b.id, a.id];
  };

  it("is shown of neighbours, and of a pair from afar", () => {
    expect(lionsAt([11, 12, 15])).toEqual([1, 0, -1]);
    expect(lionsAt([11, 15, 12], pair)).toEqual([1, 0, -1]);
  });

  it("is not shown where no baby can come of it", () => {
    expect(lionsAt([11, 12], (a, b) => a.pedigree.push(forebear("a", b)))).toEqual([-1, -1]);
    expect(lionsAt([11, 12], (a) => Object.assign(a, { isBarred: true }))).toEqual([-1, -1]);
    expect(lionsAt([11, 12, 13, 14, 15, 16], pair)).toEqual(Array(6).fill(-1));
  });
});

it("stands a figure at its first choice, unless it would hide another", () => {
  const [first, near, far] = [0, 12, 24].map((x) => ({ x, y: 0, width: 20, height: 20 }));
  const other = { spot: { ...first, x: -8 } };
  expect(roomiest([first, far, near], [other], other)).toBe(first);
  expect(roomiest([first, far, near], [other])).toBe(near);
  expect(overlapOf(near, other.spot)).toBe(0);
});

it("fades what is under water, and leaves the head as it is", () => {
  const dry = drawAnimal({ type: "penguin", colorId: 10, baby: false }, "idle", "se", 0);
  const wet = submerged(dry, 10);
  const rowsFrom = ({ pixels, width }, from, to) => [...pixels.subarray(4 * width * from, 4 * width * to)];
  expect(rowsFrom(wet, 0, dry.anchorY - 12)).toEqual(rowsFrom(dry, 0, dry.anchorY - 12));
  expect(Math.max(...rowsFrom(wet, dry.anchorY - 5, dry.height).filter((_, at) => at % 4 === 3))).toBeLessThan(100);
});
