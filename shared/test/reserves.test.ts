import { describe, expect, it } from "vitest";
import { BIOMES } from "../src/catalog/biomes.ts";
import { RESERVES } from "../src/economy.ts";
import { clearingFor } from "../src/rules/map/clearings.ts";
import { distanceBetween, regionAt, sitePosition } from "../src/rules/map/geography.ts";
import { spotUnder } from "../src/rules/map/spots.ts";
import { biomeOfWeek, closureFor, RESERVES_ON_MAP } from "../src/rules/market/reserves.ts";
import { TICKS_PER_HOUR, TICKS_PER_REAL_WEEK } from "../src/rules/time.ts";

describe("the reserves", () => {
  it("give every biome its turn before any has a second", () => {
    expect(new Set(BIOMES.map((_, week) => biomeOfWeek(123, week + 40))).size).toBe(BIOMES.length);
  });

  it("let bots fill one in step with its week, so that a player finds a place until the last hours", () => {
    const reserve = { week: 0, points: 0, goal: 200 };
    let tick = 0;
    for (; !closureFor(reserve, { points: 0, isBot: false }, tick); tick += TICKS_PER_HOUR) {
      while (!closureFor(reserve, { points: 0, isBot: true }, tick)) reserve.points++;
    }
    expect(tick).toBeGreaterThan(TICKS_PER_REAL_WEEK - 2 * RESERVES.botsFinishTicks);
    expect(tick).toBeLessThan(TICKS_PER_REAL_WEEK);
  });

  it("lie in the settled land, apart from its spots and each other, and in their own biome where they can", () => {
    const middle = { x: 0, y: 0 };
    const land = { mapSeed: 7, settledRadius: distanceBetween(sitePosition(44), middle), taken: [] };
    for (let week = 0; week < RESERVES_ON_MAP; week++) {
      const place = clearingFor(biomeOfWeek(land.mapSeed, week), land);
      expect(distanceBetween(spotUnder(place), middle)).toBeLessThanOrEqual(land.settledRadius);
      for (const other of [spotUnder(place), ...land.taken]) expect(distanceBetween(place, other)).toBeGreaterThan(100);
      land.taken.push(place);
    }
    const { x, y } = land.taken.at(-1);
    const home = clearingFor(regionAt(land.mapSeed, x, y), { ...land, taken: [] });
    expect(regionAt(land.mapSeed, home.x, home.y)).toBe(regionAt(land.mapSeed, x, y));
  });
});
