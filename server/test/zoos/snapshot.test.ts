import { describe, expect, it } from "vitest";
import { fromSnapshot } from "../../src/zoos/snapshot.ts";
import { live, priceOf } from "../support/zoo.ts";
import format1 from "./format-1.json";
import addedInFormat2 from "./format-2-additions.json";

describe("a stored zoo", () => {
  it("in format 1 opens whole, and lives on", () => {
    const zoo = fromSnapshot({ snapshotVersion: 1, snapshot: format1 });
    expect(zoo).toMatchObject(format1);
    expect(live(zoo, 1)).toContainEqual(expect.objectContaining({ animal_id: format1.trips[0].animal.id }));
  });

  it("in format 1 gets an album of its hatched animals, those on offer included", () => {
    const { album } = fromSnapshot({ snapshotVersion: 1, snapshot: format1 });
    const variants = Object.entries(album).flatMap(([type, colors]) => colors.map((color) => `${type} ${color}`));
    const hatched = [...format1.animals, format1.offers[0].animal].filter(({ incubation }) => incubation === 0);
    expect(variants.sort()).toEqual([...new Set(hatched.map(({ type, colorId }) => `${type} ${colorId}`))].sort());
  });

  it("in format 2 opens whole, and its last works can still be undone", () => {
    const zoo = fromSnapshot({ snapshotVersion: 2, snapshot: { ...format1, ...addedInFormat2 } });
    expect(zoo).toEqual({ ...format1, ...addedInFormat2 });
    expect(priceOf(zoo, "undo_works")).toBe(-addedInFormat2.strokes[0].price);
  });

  it("in format 1 is sampled with something in each of its parts", () => {
    const { keepers, visitors, offers, trips, deaths, report, research, animals, plot } = format1;
    for (const list of [keepers, visitors, offers, trips, deaths, report.events, plot.thermostats]) {
      expect(list).not.toEqual([]);
    }
    expect(research).not.toBeNull();
    expect(new Set(animals.map(({ place }) => place))).toEqual(new Set(["pen", "reception", "nursery", "shelter"]));
    for (const part of ["pedigree", "harms"]) expect(animals.flatMap((animal) => animal[part])).not.toEqual([]);
  });

  it("goes through the steps that came after its format, in order", () => {
    const steps = [1, 2, 3].map((digit) => (older) => ({ ...older, coins: older.coins * 10 + digit }));
    expect(
      fromSnapshot({ snapshotVersion: 2, snapshot: { ...format1, ...addedInFormat2, coins: 7 } }, steps).coins,
    ).toBe(723);
  });

  it("from a newer program is refused, rather than read in part", () => {
    expect(() => fromSnapshot({ snapshotVersion: 99, snapshot: format1 })).toThrow("only a newer Builazoo");
  });
});
