import { describe, expect, it } from "vitest";
import { distanceBetween, sitePosition } from "../src/rules/map/geography.ts";
import { itinerary } from "../src/rules/map/itinerary.ts";
import { courseBetween, lanesFrom, roadsNear } from "../src/rules/map/roads.ts";
import { isCitySpot, spotNumbered, spotsWithin, spotUnder } from "../src/rules/map/spots.ts";

const MIDDLE = { x: 0, y: 0 };
const sideOf = ([a, b], { x, y }) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
const separates = (road, [a, b]) => sideOf(road, a) * sideOf(road, b) < 0;
const lengthOf = (points) => points.slice(1).reduce((sum, point, at) => sum + distanceBetween(points[at], point), 0);

describe("roads", () => {
  it.each([0, 1, 47, 400])("join every settled spot and every city, with the frontier at %i", (frontier) => {
    const reached = new Set([0]);
    const roads = roadsNear(MIDDLE, 6000, frontier).sort(([a], [b]) => a.number - b.number);
    for (const [outer, inner] of roads) if (reached.has(inner.number)) reached.add(outer.number);

    const places = spotsWithin(MIDDLE, 6000).filter((spot) => spot.number <= frontier || isCitySpot(spot));
    expect(places.filter(({ number }) => !reached.has(number))).toEqual([]);
  });

  it.each([0, 3000, 13_000])("do not cross, %i map units out in a world of 10,000 zoos", (x) => {
    const roads = roadsNear({ x, y: 0 }, 1000, 10_800);
    expect(roads.length).toSatisfy((count) => count > 50 && count < 200);
    expect(roads.filter((a) => roads.some((b) => separates(a, b) && separates(b, a)))).toEqual([]);
  });

  it("take the same course from either end", () => {
    const from = spotNumbered(30);
    const [to] = lanesFrom(from);
    expect(courseBetween(from, to)).toEqual(courseBetween(to, from).reverse());
    expect(lengthOf(courseBetween(from, to))).toBeGreaterThan(distanceBetween(from, to) + 1);
  });
});

describe("an itinerary", () => {
  it("keeps to the roads that are drawn, even for the outermost zoo", () => {
    const from = sitePosition(44);
    const roads = roadsNear(MIDDLE, 2000, spotUnder(from).number);
    const key = ({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`;
    const paved = new Set(roads.flatMap((road) => courseBetween(...road)).map(key));
    for (let site = 0; site < 44; site++) {
      const points = itinerary(from, sitePosition(site));
      expect(points.filter((point) => !paved.has(key(point)))).toEqual([]);
      expect(distanceBetween(points.at(-1), sitePosition(site))).toBeCloseTo(0);
    }
  });

  it("crosses a world of 10,000 zoos with no great detour", () => {
    const [from, to] = [sitePosition(9990), sitePosition(9994)];
    expect(distanceBetween(from, to)).toBeGreaterThan(20_000);
    expect(lengthOf(itinerary(from, to))).toBeLessThan(1.6 * distanceBetween(from, to));
  });
});
