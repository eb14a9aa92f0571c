import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Shelves } from "../src/render/shelves.ts";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe("the shelves of an atlas", () => {
  it("keep pictures apart and on the sheet", () => {
    const size = fc.record({ width: fc.integer({ min: 1, max: 300 }), height: fc.integer({ min: 1, max: 256 }) });
    const property = fc.property(fc.array(size, { minLength: 1, maxLength: 60, size: "max" }), (sizes) => {
      const shelves = new Shelves({ width: 512, height: 512 });
      const placed = sizes.map((it) => ({ ...it, ...shelves.reserve(it.width, it.height) })).filter((it) => "x" in it);
      expect(placed.length).toBeGreaterThan(0);
      expect(placed.filter(({ x, y, width, height }) => x + width > 512 || y + height > 512)).toEqual([]);
      expect(placed.filter((a) => placed.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it("have room for a thousand animals after one decoration of every height", () => {
    const shelves = new Shelves({ width: 2048, height: 2048 });
    const decorations = Array.from({ length: 24 }, (_, index) => shelves.reserve(96, 8 * (index + 1)));
    const animals = Array.from({ length: 1000 }, () => shelves.reserve(48, 48));
    expect([...decorations, ...animals]).not.toContain(undefined);
  });
});
