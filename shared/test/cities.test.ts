import { describe, expect, it } from "vitest";
import { catchmentOf, citiesWithin } from "../src/rules/map/cities.ts";
import { distanceBetween, sitePosition } from "../src/rules/map/geography.ts";

describe("cities", () => {
  const sites = Array.from({ length: 1000 }, (_, site) => sitePosition(site));
  const cities = citiesWithin({ x: 0, y: 0 }, 7000);

  it("never share a spot with a zoo, nor come within 200 of one", () => {
    const gapOf = (site) => Math.min(...cities.map((city) => distanceBetween(city, site)));
    expect(Math.min(...sites.map(gapOf))).toBeGreaterThan(200);
  });

  it("send their people to each site from the three that are nearest to it", () => {
    for (const site of sites) {
      const nearest = cities.toSorted((a, b) => distanceBetween(a, site) - distanceBetween(b, site)).slice(0, 3);
      expect(catchmentOf(site).map(({ city }) => city)).toEqual(nearest);
    }
  });

  it("number three for a site however far out it lies", () => {
    for (let site = 1000; site < 1_000_000; site += 4999) expect(catchmentOf(sitePosition(site))).toHaveLength(3);
  });

  it("pull harder on a zoo that is nearer", () => {
    const [{ x, y, size }] = cities;
    const pullAt = (gap) => catchmentOf({ x: x + gap, y }).find(({ city }) => city.number === 0).pull;
    expect([pullAt(0), pullAt(125)]).toEqual([expect.closeTo(1 / 6 + 0.2 * size), expect.closeTo(1 / 6 + 0.16 * size)]);
  });
});
