import { describe, expect, it } from "vitest";
import { fromSnapshot } from "../../src/zoos/snapshot.ts";
import { live } from "../support/zoo.ts";
import format1 from "./format-1.json";

describe("a stored zoo", () => {
  it("in format 1 opens whole, and lives on", () => {
    const zoo = fromSnapshot({ snapshotVersion: 1, snapshot: format1 });
    expect(zoo).toMatchObject(format1);
    expect(live(zoo, 1)).toContainEqual(expect.objectContaining({ animal_id: format1.trips[0].animal.id }));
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
    expect(fromSnapshot({ snapshotVersion: 2, snapshot: { ...format1, coins: 7 } }, steps).coins).toBe(723);
  });

  it("from a newer program is refused, rather than read in part", () => {
    expect(() => fromSnapshot({ snapshotVersion: 99, snapshot: format1 })).toThrow("only a newer Builazoo");
  });
});
