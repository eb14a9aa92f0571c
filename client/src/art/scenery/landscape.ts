import type { Plot, Tile } from "@builazoo/shared/rules/land/plot";
import type { Season } from "@builazoo/shared/rules/time";
import { mix } from "../../numbers.ts";
import { type Bitmap, createBitmap, type Rgb, stamp } from "../bitmap.ts";
import { rgbOf } from "../ramp.ts";
import type { Decor } from "./decor.ts";
import { flat, type Sprite, sprite } from "./drawing/parts.ts";
import { box } from "./drawing/shapes.ts";
import { GROUND_MARGIN, SURROUNDINGS, TILE } from "./ground.ts";
import { beddingOn } from "./land/nests.ts";
import { digPonds } from "./land/pond.ts";
import { laySoil } from "./land/soil.ts";
import { type Survey, survey, tilesOf } from "./land/survey.ts";
import { terrainsIn } from "./land/terrains.ts";
import { mediumNoise } from "./land/textures.ts";

const FADE_WIDTH = 1.5 * TILE;
const FADE_STEPS = 5;

const ROAD_DASH: Sprite = sprite(() => [flat(box(-7, -1, 14, 2), rgbOf("#e9e0c8"))]);

/** The plot and its margin, anchored at the plot's top left corner. */
export function drawGround(plot: Plot, season: Season, decor?: Decor): Bitmap {
  const margin = GROUND_MARGIN * TILE;
  const ground = createBitmap(plot.width * TILE + 2 * margin, plot.height * TILE + 2 * margin, margin, margin);
  const land = survey(plot);
  laySoil(ground, plot, land, terrainsIn(season));
  digPonds(ground, plot);
  for (const tile of tilesOf(plot, GROUND_MARGIN)) {
    for (const picture of beddingOn(plot, tile)) stampOnTile(ground, picture, tile);
    if (isSingleLane(land, tile)) stampOnTile(ground, ROAD_DASH, tile);
  }
  decor?.decorateGround(ground, plot, season);
  fadeEdges(ground, rgbOf(SURROUNDINGS[season]));
  return ground;
}

function stampOnTile(ground: Bitmap, picture: Sprite, { x, y }: Tile): void {
  stamp(ground, picture(), ground.anchorX + (x + 0.5) * TILE, ground.anchorY + (y + 0.5) * TILE);
}

function isSingleLane({ terrainAt }: Survey, { x, y }: Tile): boolean {
  return terrainAt(x, y) === "road" && terrainAt(x, y - 1) !== "road" && terrainAt(x, y + 1) !== "road";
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
