import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { regionAt } from "@builazoo/shared/rules/geography";
import { hash } from "@builazoo/shared/rules/hash";
import { type Bitmap, createBitmap, setPixel, stamp } from "../bitmap.ts";
import { jitter } from "./drawing/chance.ts";
import type { Sprite } from "./drawing/parts.ts";
import type { Field } from "./land/noise.ts";
import { REGIONS, type RegionStyle } from "./land/regions.ts";
import { broadNoise, mediumNoise, Relief } from "./land/textures.ts";

/** The side of a chunk, in map units. */
export const MAP_CHUNK = 512;
/** Map units for each pixel of a chunk. */
export const MAP_PIXEL = 2;

const CHUNK_PIXELS = MAP_CHUNK / MAP_PIXEL;
/** How far a border strays from the true one along each axis, in map units. */
const WARP = 17;
/** Regions are looked up at the corners of blocks this many pixels wide, and pixel by pixel only near a border. */
const BLOCK = 8;
/** Each square of this many pixels may hold one landmark, which reaches no further than the next square. */
const LANDMARK_SPACING = 16;
const LANDMARK_CHANCES = { thicket: 0.62, lone: 0.1 } as const;

const STYLES: readonly RegionStyle[] = BIOMES.map(({ key }) => REGIONS[key]);

/** One square of the world's land. Each pixel depends only on its place in the world, so chunks join without seams. */
export function drawMapChunk(mapSeed: number, column: number, row: number): Bitmap {
  const chunk = createBitmap(CHUNK_PIXELS, CHUNK_PIXELS);
  const left = column * CHUNK_PIXELS;
  const top = row * CHUNK_PIXELS;
  const biomeAt: Field = (x, y) => warpedRegionAt(mapSeed, left + x, top + y);
  paintLand(chunk, sampleBiomes(biomeAt), left, top);
  stampLandmarks(chunk, mapSeed, left, top);
  return chunk;
}

/** Includes those that stand just outside the chunk and lean into it. */
function stampLandmarks(chunk: Bitmap, mapSeed: number, left: number, top: number): void {
  for (let y = -LANDMARK_SPACING; y <= CHUNK_PIXELS + LANDMARK_SPACING; y += LANDMARK_SPACING) {
    for (let x = -LANDMARK_SPACING; x <= CHUNK_PIXELS + LANDMARK_SPACING; x += LANDMARK_SPACING) {
      const footX = x + jitter(6, hash(left + x, top + y, mapSeed + 1));
      const footY = y + jitter(6, hash(left + x, top + y, mapSeed + 2));
      const landmark = landmarkAt(mapSeed, left + footX, top + footY);
      if (landmark) stamp(chunk, landmark(), footX, footY);
    }
  }
}

/** x and y are in pixels from the world's origin. */
function warpedRegionAt(mapSeed: number, x: number, y: number): number {
  return regionAt(mapSeed, x * MAP_PIXEL + warpAt(x, y), y * MAP_PIXEL + warpAt(x + 101, y + 157));
}

function warpAt(x: number, y: number): number {
  // Noise keeps close to its mean. The sine stretches it over the whole range without ever leaving it.
  return WARP * Math.sin(5 * (0.62 * broadNoise(x, y) + 0.38 * mediumNoise(x, y) - 0.5));
}

/** The biome of every pixel of a chunk and of one block around it. */
function sampleBiomes(biomeAt: Field): Field {
  const side = CHUNK_PIXELS + 2 * BLOCK;
  const biomes = new Uint8Array(side * side);
  const indexOf = (x: number, y: number): number => (y + BLOCK) * side + x + BLOCK;
  for (let top = -BLOCK; top <= CHUNK_PIXELS; top += BLOCK) {
    for (let left = -BLOCK; left <= CHUNK_PIXELS; left += BLOCK) {
      const biome = biomeAt(left, top);
      const isUniform =
        biome === biomeAt(left + BLOCK, top) &&
        biome === biomeAt(left, top + BLOCK) &&
        biome === biomeAt(left + BLOCK, top + BLOCK);
      for (let y = top; y < top + BLOCK; y++) {
        for (let x = left; x < left + BLOCK; x++) biomes[indexOf(x, y)] = isUniform ? biome : biomeAt(x, y);
      }
    }
  }
  return (x, y) => biomes[indexOf(x, y)] ?? 0;
}

function paintLand(chunk: Bitmap, biomeAt: Field, left: number, top: number): void {
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0; x < CHUNK_PIXELS; x++) {
      const biome = biomeAt(x, y);
      const style = STYLES[biome];
      const isBorder = biome !== biomeAt(x, y + 2) || biome !== biomeAt(x + 1, y) || biome !== biomeAt(x - 1, y - 1);
      const color = style?.colors[isBorder ? Relief.crevice : style.texture(left + x, top + y)];
      if (color) setPixel(chunk, x, y, color);
    }
  }
}

function isInThicket(x: number, y: number): boolean {
  // The offsets keep thickets from following the patches of the texture, and the stretching hides its period.
  return mediumNoise((x >> 2) + 60, (y >> 3) + 130) + broadNoise(x + 30, y + 70) > 1.2;
}

function landmarkAt(mapSeed: number, x: number, y: number): Sprite | undefined {
  const kind = isInThicket(x, y) ? "thicket" : "lone";
  if (hash(x, y, mapSeed) >= LANDMARK_CHANCES[kind]) return undefined;

  const biome = warpedRegionAt(mapSeed, x, y);
  const straddlesBorder = [-10, 10].some((reach) => warpedRegionAt(mapSeed, x + reach, y - 3) !== biome);
  return straddlesBorder ? undefined : STYLES[biome]?.[kind];
}
