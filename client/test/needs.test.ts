import { CLEANING_PRICE, TREATMENT, WORKS_PRICES } from "@builazoo/shared/economy";
import { freePenSites } from "@builazoo/shared/rules/land/ready-pens";
import { describe, expect, it, vi } from "vitest";
import { putInYard } from "../../server/src/sim/animals/placement.ts";
import { addLion, addPen, emptyZoo, firstPen, live, order } from "../../server/test/support/zoo.ts";
import { needsIn } from "../src/state/needs.ts";
import { estateOf } from "./estate.ts";

vi.mock("../src/i18n/language.ts", () => import("./english.ts"));

const needsOf = (zoo) => needsIn(estateOf(zoo));
const addLions = (zoo, count, pen, changes) =>
  Array.from({ length: count }, () => Object.assign(addLion(zoo, pen, changes), { isBarred: true }));

/** Taps the only remedy on show, and gives what it took from the purse. */
function tapRemedy(zoo) {
  const needs = needsOf(zoo);
  expect(needs).toHaveLength(1);
  const before = zoo.coins;
  for (const { type, ...fields } of needs[0].remedy.intentions) expect(order(zoo, type, fields).ok).toBe(true);
  expect(before - zoo.coins).toBe(needs[0].remedy.price ?? 0);
  return before - zoo.coins;
}

describe("the return report's remedies", () => {
  it("heal all the ill with one tap", () => {
    const zoo = emptyZoo();
    addLions(zoo, 3, firstPen(zoo), { isIll: true });
    expect([tapRemedy(zoo), needsOf(zoo)]).toEqual([3 * TREATMENT.price, []]);
  });

  it("clean each filthy pen once", () => {
    const zoo = emptyZoo();
    for (const pen of [addPen(zoo, "savanna"), firstPen(zoo)]) addLions(zoo, 3, pen);
    zoo.dirt.fill(100);
    expect([tapRemedy(zoo), needsOf(zoo)]).toEqual([2 * CLEANING_PRICE, []]);
  });

  it("add one feeder to each pen that lacks one", () => {
    const zoo = emptyZoo();
    for (const pen of [addPen(zoo, "savanna"), firstPen(zoo)]) addLions(zoo, 2, pen);
    zoo.plot = { ...zoo.plot, feeders: [] };
    expect([tapRemedy(zoo), needsOf(zoo)]).toEqual([2 * WORKS_PRICES.feeder, []]);
  });

  it("refit one pen for all that wait, and move them in", () => {
    const zoo = emptyZoo();
    zoo.plot = { ...zoo.plot, feeders: [] };
    addLions(zoo, 3);
    expect([tapRemedy(zoo), needsOf(zoo)]).toEqual([WORKS_PRICES.feeder, []]);
    expect(zoo.animals.map(({ place }) => place)).toEqual(["pen", "pen", "pen"]);
  });

  it("build one pen for all of a variant", () => {
    const zoo = emptyZoo();
    addLions(zoo, 3, undefined, { colorId: 10 });
    tapRemedy(zoo);
    live(zoo, 0.2);
    expect(needsOf(zoo)).toEqual([]);
  });

  it("bring a herd back from the shelter, and then move as many as a pen has room for", () => {
    const zoo = emptyZoo();
    for (const lion of addLions(zoo, 8)) putInYard(zoo, lion, "shelter");
    for (const _tap of [1, 2]) tapRemedy(zoo);
    expect(zoo.animals.filter(({ place }) => place === "pen")).toHaveLength(firstPen(zoo).capacity);
    expect(needsOf(zoo)).toMatchObject([{ animals: { length: 2 }, remedy: { intentions: [{ type: "build_pen" }] } }]);
  });

  it("offer a larger plot once, whatever the troubles that it would help", () => {
    const zoo = emptyZoo();
    while (freePenSites(zoo.plot).length > 0) addLions(zoo, 2, addPen(zoo, "savanna"));
    addLion(zoo, undefined, { colorId: 10 });
    addLion(zoo, firstPen(zoo), { type: "penguin" });
    addLion(zoo, firstPen(zoo), { type: "giraffe" });
    expect(needsOf(zoo)).toMatchObject([
      { matters: ["homeless", "heat"], remedy: { intentions: [{ type: "upgrade" }] } },
    ]);
  });
});
