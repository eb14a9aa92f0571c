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

  it("goes through the steps that came after its format, in order", () => {
    const steps = [1, 2, 3].map((digit) => (older) => ({ ...older, coins: older.coins * 10 + digit }));
    expect(fromSnapshot({ snapshotVersion: 2, snapshot: { ...format1, coins: 7 } }, steps).coins).toBe(723);
  });

  it("from a newer program is refused, rather than read in part", () => {
    expect(() => fromSnapshot({ snapshotVersion: 99, snapshot: format1 })).toThrow("only a newer Builazoo");
  });
});
