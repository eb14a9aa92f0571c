import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { distanceBetween, regionAt, sitePosition } from "@builazoo/shared/rules/map/geography";
import { courseBetween, roadsNear } from "@builazoo/shared/rules/map/roads";
import { describe, expect, it } from "vitest";
import { MAP_CHUNK, MAP_PIXEL } from "../../src/art/scenery/countryside/chunk.ts";
import { lieOfChunk } from "../../src/art/scenery/countryside/lie.ts";
import { surveyRoads } from "../../src/art/scenery/countryside/roadbed.ts";
import { REGIONS } from "../../src/art/scenery/land/regions.ts";
import { drawMapChunk } from "../../src/art/scenery/map.ts";
import { drawVan, drawZooHouse } from "../../src/art/scenery/markers.ts";
import { Journey } from "../../src/scenes/map/journey.ts";

const contentOf = (bitmap) => Buffer.from(bitmap.pixels).toString("base64");
const cornerOf = ({ x, y }) => ({ x: Math.floor(x / MAP_CHUNK) * MAP_CHUNK, y: Math.floor(y / MAP_CHUNK) * MAP_CHUNK });

describe("the land", () => {
  it("is opaque, the same for the same seed, and different for another", () => {
    const draw = (mapSeed) => drawMapChunk({ mapSeed, frontier: 47 }, -1, -2);
    const chunk = draw(7);
    expect(chunk.pixels.every((byte, index) => index % 4 !== 3 || byte === 255)).toBe(true);
    expect([7, 8].map((seed) => contentOf(draw(seed)) === contentOf(chunk))).toEqual([true, false]);
  });

  it("is dry, and of the zoo's true region, under each corner of every house", () => {
    const misplaced = Array.from({ length: 600 }, (_, site) => site).filter((site) => {
      const { x, y } = sitePosition(site);
      const mapSeed = site % 7;
      const lieAt = lieOfChunk(mapSeed, cornerOf({ x, y }));
      const truth = REGIONS[biomeOf(regionAt(mapSeed, x, y)).key];
      const corners = [-26, 26].flatMap((east) => [lieAt(x + east, y + 14), lieAt(x + east, y - 14)]);
      return corners.some(({ region, offshore }) => region !== truth || offshore > 0);
    });
    expect(misplaced).toEqual([]);
  });

  it("lies the same along a seam, from the chunk on either side", () => {
    const [west, east] = [0, MAP_CHUNK].map((x) => ({ x, y: 0 }));
    const seamFrom = (corner) => {
      const [lieAt, toRoad] = [lieOfChunk(7, corner), surveyRoads(corner, 47)];
      return Array.from({ length: 64 }, (_, step) => {
        const { offshore, toBorder, height } = lieAt(MAP_CHUNK, 8 * step);
        return [offshore, toBorder, height, toRoad((MAP_CHUNK - corner.x) / MAP_PIXEL, 4 * step).toFixed(3)];
      });
    };
    expect(seamFrom(west)).toEqual(seamFrom(east));
  });
});

describe("markers", () => {
  it("differ for each kind of zoo, and for a loaded truck", () => {
    const markers = [...["own", "player", "bot"].map(drawZooHouse), drawVan(0, false), drawVan(0, true)];
    expect(new Set(markers.map(contentOf)).size).toBe(5);
  });
});

describe("a truck", () => {
  const [buyer, seller] = [sitePosition(20), sitePosition(9)];
  const journey = new Journey(buyer, seller, { departed_at: 100, due_at: 140 });

  it("leaves empty, is at the seller's halfway, and is back loaded when it is due", () => {
    expect(journey.at(100)).toMatchObject({ ...buyer, isLoaded: false });
    expect(distanceBetween(journey.at(120), seller)).toBeCloseTo(0);
    expect(journey.at(140)).toMatchObject({ ...buyer, isLoaded: true });
    expect(journey.at(105).headsEast).toBe(!journey.at(135).headsEast);
  });

  it("never leaves the road", () => {
    const paved = roadsNear(buyer, 2000, 47).flatMap((road) => courseBetween(...road));
    for (let tick = 100; tick < 140; tick++) {
      const at = journey.at(tick);
      expect(Math.min(...paved.map((point) => distanceBetween(point, at)))).toBeLessThan(6);
    }
  });
});
