import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { describe, expect, it } from "vitest";
import { drawReserveMarker } from "../../src/art/scenery/wilds/marker.ts";
import { WILD_STYLES } from "../../src/art/scenery/wilds/styles.ts";
import { Valley } from "../../src/art/scenery/wilds/valley.ts";
import { drawWilds } from "../../src/art/scenery/wilds/wilds.ts";
import { rangeOf, roomySpotIn } from "../../src/scenes/reserve/ranges.ts";

describe("a reserve", () => {
  it("has a marker of its own for each biome", () => {
    expect(new Set(BIOMES.map(({ id }) => drawReserveMarker(id).pixels.join())).size).toBe(BIOMES.length);
  });

  it("has open ground for each herd, small or large, in every valley", () => {
    for (const { id } of BIOMES) {
      const valley = new Valley(id, id * 7);
      for (const [species, population] of [1, 100, 1, 100, 30].entries()) {
        expect(valley.isOpen(roomySpotIn(valley, rangeOf(species, 1, population), []))).toBe(true);
      }
    }
  });

  it("paints its lake where no animal walks, and lights its camp", () => {
    const valley = new Valley(8, 3);
    const { floor, upright } = drawWilds(8, 3, false);
    const water = WILD_STYLES[valley.biome].water.map(String);
    const isWet = ({ x, y }) => {
      const offset = 4 * ((y + floor.anchorY) * floor.width + x + floor.anchorX);
      return water.includes(String([...floor.pixels.subarray(offset, offset + 3)]));
    };
    const grid = Array.from({ length: 80 * 50 }, (_, n) => ({
      x: 10 * (n % 80) - 400,
      y: 10 * Math.floor(n / 80) - 300,
    }));
    expect(grid.filter(isWet).length).toBeGreaterThan(300);
    expect(grid.filter((point) => isWet(point) && valley.isOpen(point))).toEqual([]);
    expect(upright.some(({ light }) => light)).toBe(true);
  });
});
