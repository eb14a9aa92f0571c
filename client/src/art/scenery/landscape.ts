import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { hash } from "@builazoo/shared/rules/hash";
import { biomeAt, type Plot, type Tile } from "@builazoo/shared/rules/land/plot";
import type { Season } from "@builazoo/shared/rules/time";
import { mix } from "../../numbers.ts";
import { type Bitmap, createBitmap, type Rgb, stamp } from "../bitmap.ts";
import { rgbOf } from "../ramp.ts";
import { pick } from "./drawing/chance.ts";
import { flat, type Sprite, sprite } from "./drawing/parts.ts";
import { box } from "./drawing/shapes.ts";
import { GROUND_MARGIN, SURROUNDINGS, TILE } from "./ground.ts";
import { beddingOn } from "./land/nests.ts";
import { laySoil } from "./land/soil.ts";
import { type Survey, survey, tilesOf } from "./land/survey.ts";
import { type Terrains, terrainsIn } from "./land/terrains.ts";
import { mediumNoise } from "./land/textures.ts";

const FADE_WIDTH = 1.5 * TILE;
const FADE_STEPS = 5;

const ROAD_DASH: Sprite = sprite(() => [flat(box(-7, -1, 14, 2), rgbOf("#e9e0c8"))]);

/** The plot and its margin, anchored at the plot's top left corner. */
export function drawGround(plot: Plot, season: Season): Bitmap {
  const margin = GROUND_MARGIN * TILE;
  const ground = createBitmap(plot.width * TILE + 2 * margin, plot.height * TILE + 2 * margin, margin, margin);
  const land = survey(plot);
  const terrains = terrainsIn(season);
  laySoil(ground, plot, land, terrains);
  for (const pen of land.pens) digPond(ground, plot, pen, terrains);
  for (const tile of tilesOf(plot, GROUND_MARGIN)) {
    for (const picture of beddingOn(plot, tile)) stampOnTile(ground, picture, tile);
    if (isSingleLane(land, tile)) stampOnTile(ground, ROAD_DASH, tile);
  }
  fadeEdges(ground, rgbOf(SURROUNDINGS[season]));
  return ground;
}

function stampOnTile(ground: Bitmap, picture: Sprite, { x, y }: Tile): void {
  stamp(ground, picture(), ground.anchorX + (x + 0.5) * TILE, ground.anchorY + (y + 0.5) * TILE);
}

function isSingleLane({ terrainAt }: Survey, { x, y }: Tile): boolean {
  return terrainAt(x, y) === "road" && terrainAt(x, y - 1) !== "road" && terrainAt(x, y + 1) !== "road";
}

/** A wet biome gets one pond, if the pen has room for it. */
function digPond(ground: Bitmap, plot: Plot, pen: readonly Tile[], terrains: Terrains): void {
  const [first] = pen;
  const pond = first && terrains[biomeOf(biomeAt(plot, first.x, first.y)).key].pond?.();
  if (!first || !pond) return;

  const across = Math.ceil(pond.width / TILE);
  const down = Math.ceil(pond.height / TILE);
  const hasRoomFrom = (corner: Tile): boolean =>
    pen.filter(({ x, y }) => x >= corner.x && x < corner.x + across && y >= corner.y && y < corner.y + down).length ===
    across * down;
  // The back row is left dry for the feeder and the plants.
  const sites = pen.filter((corner) => corner.y > first.y && hasRoomFrom(corner));
  if (sites.length === 0) return;

  const { x, y } = pick(sites, hash(first.x, first.y));
  stamp(ground, pond, ground.anchorX + (x + across / 2) * TILE, ground.anchorY + (y + down / 2) * TILE);
}

/** Fades in a few ragged bands, since a smooth gradient would look foreign among the pixels. */
export function fadeEdges({ width, height, pixels }: Bitmap, color: Rgb): void {
  for (let y = 0; y < height; y++) {
    const fromTopOrBottom = Math.min(y, height - 1 - y);
    for (let x = 0; x < width; x++) {
      if (x === FADE_WIDTH && fromTopOrBottom >= FADE_WIDTH) x = width - FADE_WIDTH;
      const inset = Math.min(fromTopOrBottom, x, width - 1 - x) / FADE_WIDTH;
      const band = Math.floor(inset * (FADE_STEPS + 0.5 + 2.5 * mediumNoise(x, y)));
      if (band >= FADE_STEPS) continue;
      const kept = band / FADE_STEPS;
      const offset = (y * width + x) * 4;
      pixels[offset] = mix(color[0], pixels[offset] ?? 0, kept);
      pixels[offset + 1] = mix(color[1], pixels[offset + 1] ?? 0, kept);
      pixels[offset + 2] = mix(color[2], pixels[offset + 2] ?? 0, kept);
    }
  }
}
