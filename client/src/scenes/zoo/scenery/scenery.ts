import { derived } from "@builazoo/shared/rules/derived";
import { ImageSource, Texture } from "pixi.js";
import { landStudio } from "../../../render/drawing-workers.ts";
import { createTexture } from "../../../render/textures.ts";
import type { Order, Piece, Scenery } from "./scenery-orders.ts";

export async function drawScenery(order: Order): Promise<Scenery> {
  const { floor, upright, lights } = await landStudio.drawGrounds(order.plot, order.season, order.levels);
  const textureOf = derived(createTexture);
  const pieces = lights.flatMap(({ x, y, pool, shine }): Piece[] => [
    { layer: "pools", x, y, texture: textureOf(pool) },
    { layer: "shines", x, y, texture: textureOf(shine) },
  ]);
  const texture = new Texture({ source: new ImageSource({ resource: floor.image, scaleMode: "nearest" }) });
  return { order, upright, pieces: [{ layer: "floor", x: floor.x, y: floor.y, texture }, ...pieces] };
}
