import type { FenceStyle, PathStyle } from "@builazoo/shared/catalog/decorations";
import { type Bitmap, createBitmap, setPixel, stamp } from "../../bitmap.ts";
import { TILE } from "../ground.ts";
import { colorOf } from "../land/soil.ts";
import { terrainsIn } from "../land/terrains.ts";
import { drawStyledFence } from "./fences.ts";
import { KERB_WIDTH, paveTiles } from "./paths.ts";

// What the shop shows of each style.

const FENCE_ROOM = { side: 9, above: 28, below: 6 };

/** Two posts and what spans them, anchored on the ground between them. */
export function drawFenceSample(style: FenceStyle): Bitmap {
  const { side, above, below } = FENCE_ROOM;
  const sample = createBitmap(TILE + 2 * side, above + below, side + TILE / 2, above);
  for (const post of [0, 1]) {
    const section = { biome: undefined, joinsEast: post === 0, joinsSouth: false };
    stamp(sample, drawStyledFence(style, section, "summer"), side + post * TILE, above);
  }
  return sample;
}

/** One tile, anchored at its top left corner. */
export function drawPathSample(style: PathStyle): Bitmap {
  const sample = createBitmap(TILE + 2 * KERB_WIDTH, TILE + 2 * KERB_WIDTH, KERB_WIDTH, KERB_WIDTH);
  if (style !== "plain") {
    paveTiles(sample, [{ x: 0, y: 0, style }]);
    return sample;
  }
  const { path } = terrainsIn("summer");
  for (let y = 0; y < sample.height; y++) {
    for (let x = 0; x < sample.width; x++) setPixel(sample, x, y, colorOf(path, path.texture(x, y)));
  }
  return sample;
}
