import { BIOMES, biomeNamed } from "@builazoo/shared/catalog/biomes";
import { BUILDING_KINDS, BUILDINGS } from "@builazoo/shared/catalog/buildings";
import { firstLevels } from "@builazoo/shared/catalog/facilities";
import type { Area } from "@builazoo/shared/rules/land/area";
import { emptyPlot } from "@builazoo/shared/rules/land/layout";
import { Cover, coverAt, type Plot } from "@builazoo/shared/rules/land/plot";
import { freePenSites, withPen } from "@builazoo/shared/rules/land/ready-pens";
import { describe, expect, it } from "vitest";
import type { Bitmap } from "../../src/art/bitmap.ts";
import { oklabOf, rgbOf } from "../../src/art/ramp.ts";
import { drawBuilding } from "../../src/art/scenery/buildings/buildings.ts";
import { drawCity } from "../../src/art/scenery/cities.ts";
import { drawDirt } from "../../src/art/scenery/dirt.ts";
import { GROUND_MARGIN, SURROUNDINGS, TILE } from "../../src/art/scenery/ground.ts";
import { drawIcon, ICON_NAMES } from "../../src/art/scenery/icons.ts";
import { survey } from "../../src/art/scenery/land/survey.ts";
import { type TerrainKey, terrainsIn } from "../../src/art/scenery/land/terrains.ts";
import { drawGround } from "../../src/art/scenery/landscape.ts";
import { type Prop, propsOf } from "../../src/art/scenery/props.ts";
import { drawTruck } from "../../src/art/scenery/truck.ts";

const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
const LEVELS = [1, 2, 3, 4];
const SMALL_PEN: Area = { x: 1, y: 1, width: 5, height: 4 };

function field(width: number, height: number): Plot {
  const biomes = Array<number>(width * height).fill(biomeNamed("meadow").id);
  return { ...emptyPlot(), width, height, biomes, covers: biomes.map(() => Cover.open), buildings: [] };
}

function fieldWithPen(biome: number): Plot {
  return withPen(field(7, 6), SMALL_PEN, { biome, thermostat: null });
}

function fullZoo(): Plot {
  return freePenSites(emptyPlot()).reduce(
    (plot, site, biome) => withPen(plot, site, { biome, thermostat: { kind: "heater", level: 1 } }),
    emptyPlot(),
  );
}

/** x and y count from the anchor. */
function colorAt(bitmap: Bitmap, x: number, y: number): string {
  const offset = ((y + bitmap.anchorY) * bitmap.width + x + bitmap.anchorX) * 4;
  return bitmap.pixels.subarray(offset, offset + 3).join();
}

/** The share of a line of pixels that is in a terrain's own winter colours. Litter takes up the rest. */
function shareOf(key: TerrainKey, ground: Bitmap, left: number, y: number, length: number): number {
  const colors = terrainsIn("winter")[key].colors.map((color) => color.join());
  const line = Array.from({ length }, (_, step) => colorAt(ground, left + step, y));
  return line.filter((color) => colors.includes(color)).length / length;
}

function contentOf(bitmap: Bitmap): string {
  return Buffer.from(bitmap.pixels).toString("base64");
}

function isOpaque(bitmap: Bitmap): boolean {
  return bitmap.pixels.every((byte, index) => index % 4 !== 3 || byte === 255);
}

function springProps(plot: Plot): Prop[] {
  return propsOf(plot, "spring", firstLevels());
}

function coverUnder(plot: Plot, prop: Prop): Cover | undefined {
  return coverAt(plot, Math.floor(prop.x / TILE), Math.floor(prop.y / TILE));
}

describe("the ground", () => {
  const ground = drawGround(emptyPlot(), "winter");
  const margin = GROUND_MARGIN * TILE;

  it("covers the plot and its margin, anchored at the plot's corner", () => {
    expect([ground.width, ground.height, ground.anchorX, ground.anchorY]).toEqual([1152, 960, 128, 128]);
    expect(isOpaque(ground)).toBe(true);
  });

  it("ends in the colour of the surroundings", () => {
    const edge = Array.from({ length: ground.height }, (_, y) => colorAt(ground, -margin, y - margin));
    expect(new Set(edge)).toEqual(new Set([rgbOf(SURROUNDINGS.winter).join()]));
  });

  it("carries the road through the margin on both sides", () => {
    expect(shareOf("road", ground, -2 * TILE, 20 * TILE + 4, TILE)).toBeGreaterThan(0.8);
    expect(shareOf("road", ground, 29 * TILE, 20 * TILE + 4, TILE)).toBeGreaterThan(0.8);
  });

  it.each(SEASONS)("keeps every biome's colour apart from the others and from the lawn in %s", (season) => {
    const terrains = terrainsIn(season);
    const colors = [...BIOMES.map(({ key }) => key), "lawn"].map((key) => oklabOf(`rgb(${terrains[key].colors[2]})`));
    const gaps = colors.flatMap((one, index) =>
      colors.slice(0, index).map((other) => Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.04);
  });

  it("has another lawn in each season", () => {
    const lawns = SEASONS.map((season) => colorAt(drawGround(field(1, 1), season), 0, 0));
    expect(new Set(lawns).size).toBe(4);
  });

  it.each(BIOMES)("lays $key up to the fence's centre line even in winter, and snow beyond", ({ id, key }) => {
    const pen = drawGround(fieldWithPen(id), "winter");
    expect(shareOf(key, pen, 2 * TILE, 1.5 * TILE, 3 * TILE)).toBeGreaterThan(0.8);
    expect(shareOf("lawn", pen, 2 * TILE, TILE + 6, 3 * TILE)).toBeGreaterThan(0.8);
  });
});

describe("the survey", () => {
  it("finds each pen, and does not take the yard for one", () => {
    expect(survey(emptyPlot()).pens).toEqual([]);
    expect(survey(fullZoo()).pens.map((pen) => pen.length)).toEqual([24, 24, 24, 24, 24, 24]);
  });
});

describe("props", () => {
  const zoo = fullZoo();
  const props = springProps(zoo);

  it("keep off paths, nests and the road", () => {
    const { terrainAt } = survey(zoo);
    const terrains = props.map(({ x, y }) => terrainAt(Math.floor(x / TILE), Math.floor(y / TILE)));
    expect(terrains.filter((key) => key === "path" || key === "road")).toEqual([]);
    expect(props.filter((prop) => coverUnder(zoo, prop) === Cover.nest)).toEqual([]);
  });

  it("number one for each fence tile and one for each building", () => {
    const on = (cover: Cover): Prop[] => props.filter((prop) => coverUnder(zoo, prop) === cover);
    const posts = on(Cover.fence).filter(({ x }) => x % TILE === TILE / 2);
    expect(posts.length).toBe(zoo.covers.filter((cover) => cover === Cover.fence).length);
    expect(on(Cover.building).length).toBe(5);
  });

  it("change an upgraded building, and nothing else", () => {
    const upgraded = propsOf(zoo, "spring", { ...firstLevels(), shop: 2 });
    const changed = upgraded.filter(({ bitmap }, index) => bitmap !== props[index].bitmap);
    expect(changed.map(({ x, y }) => [x, y])).toEqual([[8 * TILE, 19 * TILE - 1]]);
  });

  it("keep their places all year, while the woods change with each season", () => {
    const years = SEASONS.map((season) => propsOf(field(2, 2), season, firstLevels()));
    expect(new Set(years.map((all) => all.map(({ x, y }) => [x, y]).join())).size).toBe(1);
    expect(new Set(years.map((all) => all.map(({ bitmap }) => contentOf(bitmap)).join())).size).toBe(4);
  });

  it("fence a pen in the manner of its biome", () => {
    const cornerPost = (key) => springProps(fieldWithPen(biomeNamed(key).id)).find(({ x, y }) => x === 48 && y === 48);
    expect(contentOf(cornerPost("jungle").bitmap)).not.toBe(contentOf(cornerPost("desert").bitmap));
  });

  it("share their bitmaps from one call to the next", () => {
    const bitmaps = new Set(props.map(({ bitmap }) => bitmap));
    expect(springProps(fullZoo()).every(({ bitmap }) => bitmaps.has(bitmap))).toBe(true);
  });

  it.each(BIOMES)("give a $key pen its feeder and four natives", ({ id }) => {
    const isInPen = ({ x, y }: Prop): boolean => x >= 2 * TILE && x < 5 * TILE && y >= 2 * TILE && y < 4 * TILE;
    expect(
      new Set(
        springProps(fieldWithPen(id))
          .filter(isInPen)
          .map(({ bitmap }) => bitmap),
      ).size,
    ).toBe(5);
  });
});

describe.each(BUILDING_KINDS)("the %s", (kind) => {
  const levels = LEVELS.map((level) => drawBuilding(kind, level, "summer"));
  const areaOf = ({ pixels }: Bitmap): number => pixels.filter((byte, index) => index % 4 === 3 && byte === 255).length;

  it("grows with each level", () => {
    const areas = levels.map(({ bitmap }) => areaOf(bitmap));
    for (const level of [1, 2, 3]) expect(areas[level]).toBeGreaterThan(areas[level - 1]);
  });

  it("keeps within its footprint, but for an outline and a shadow", () => {
    const halfWidth = (BUILDINGS[kind].width * TILE) / 2;
    for (const { bitmap } of levels) {
      expect(bitmap.anchorX).toBeLessThanOrEqual(halfWidth + 2);
      expect(bitmap.width - bitmap.anchorX).toBeLessThanOrEqual(halfWidth + 4);
    }
  });

  it("lights its windows and signs at night, and leaves its walls dark", () => {
    for (const { bitmap, light } of levels) {
      expect(areaOf(light.shine)).toBeGreaterThan(100);
      expect(areaOf(light.shine)).toBeLessThan(areaOf(bitmap) / 2);
    }
  });

  it("has snow on it in winter", () => {
    expect(contentOf(drawBuilding(kind, 1, "winter").bitmap)).not.toBe(contentOf(levels[0].bitmap));
  });
});

describe("cities", () => {
  it("grow wider with their size, and are drawn once", () => {
    expect(([1, 2, 3] as const).map((size) => drawCity(size).width)).toEqual([43, 55, 63]);
    expect(drawCity(2)).toBe(drawCity(2));
  });
});

describe("dirt", () => {
  const levels = [1, 2, 3] as const;

  it.each(levels)("stays on its tile at level %i, and is drawn once", (level) => {
    const { width, height, anchorX, anchorY } = drawDirt(level);
    expect(Math.max(anchorX, anchorY, width - anchorX, height - anchorY)).toBeLessThanOrEqual(TILE / 2);
    expect(drawDirt(level)).toBe(drawDirt(level));
  });

  it("differs at each level", () => {
    expect(new Set(levels.map(drawDirt).map(contentOf)).size).toBe(3);
  });
});

describe("the truck", () => {
  it("shows its load", () => {
    expect(contentOf(drawTruck(true))).not.toBe(contentOf(drawTruck(false)));
  });

  it("shows its level", () => {
    expect(new Set(LEVELS.map((level) => contentOf(drawTruck(false, level)))).size).toBe(4);
  });
});

describe("icons", () => {
  const icons = ICON_NAMES.map(drawIcon);

  it("are 16 pixels square and anchored at the centre", () => {
    for (const icon of icons) expect(icon).toMatchObject({ width: 16, height: 16, anchorX: 8, anchorY: 8 });
  });

  it("all differ", () => {
    expect(new Set(icons.map(contentOf)).size).toBe(ICON_NAMES.length);
  });
});
