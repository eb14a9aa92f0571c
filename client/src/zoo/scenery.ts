import type { Texture } from "pixi.js";
import type { Bitmap } from "../art/bitmap.ts";
import { landStudio } from "../stage/studio.ts";
import { createTexture } from "../stage/textures.ts";
import type { Order, Piece, Scenery } from "./scenery-orders.ts";

/** How many textures are made before taps and frames get their turn. */
const BATCH = 24;

/** Has the worker draw an order, and turns its bitmaps into textures a few at a time. */
export async function drawScenery(order: Order): Promise<Scenery> {
  const { plot, season, levels } = order;
  const [ground, props] = await Promise.all([
    landStudio.drawGround(plot, season).then(createTexture),
    landStudio.propsOf(plot, season, levels),
  ]);

  const textures = new Map<Bitmap, Texture>();
  const pieces: Piece[] = [{ layer: "floor", x: 0, y: 0, texture: ground }];
  const add = (layer: Piece["layer"], x: number, y: number, bitmap: Bitmap): void => {
    const texture = textures.get(bitmap) ?? createTexture(bitmap);
    textures.set(bitmap, texture);
    pieces.push({ layer, x, y, texture });
  };

  let nextPause = 0;
  for (const { x, y, bitmap, light } of props) {
    if (textures.size >= nextPause) {
      await new Promise((resume) => setTimeout(resume));
      nextPause += BATCH;
    }
    add("upright", x, y, bitmap);
    if (!light) continue;
    add("pools", x, y, light.pool);
    add("shines", x, y, light.shine);
  }
  return { order, pieces };
}
