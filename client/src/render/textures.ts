import { derived } from "@builazoo/shared/rules/derived";
import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { Bitmap } from "../art/bitmap.ts";
import { canvasOf } from "./canvas.ts";

/** Its canvas is kept, so that it can be uploaded again after a WebGL context is lost. The caller destroys it. */
export function createTexture(bitmap: Bitmap): Texture {
  return new Texture({
    source: new CanvasSource({ resource: canvasOf(bitmap), scaleMode: "nearest" }),
    defaultAnchor: { x: bitmap.anchorX / bitmap.width, y: bitmap.anchorY / bitmap.height },
  });
}

/** For a picture that the art keeps and hands out again. Its texture is shared, and never destroyed. */
const textureOf = derived(createTexture);

export function spriteOf(bitmap: Bitmap): Sprite {
  return new Sprite(textureOf(bitmap));
}

/** Frames are trimmed, so each has an anchor of its own. */
export function showFrame(sprite: Sprite, bitmap: Bitmap): void {
  const texture = textureOf(bitmap);
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0, y: 0 });
}
