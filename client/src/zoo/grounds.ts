import { derived } from "@builazoo/shared/rules/derived";
import type { Plot } from "@builazoo/shared/rules/plot";
import { type Container, Sprite } from "pixi.js";
import { drawGround } from "../art/scenery/ground.ts";
import { propsOf } from "../art/scenery/props.ts";
import { createTexture, spriteOf } from "../stage/textures.ts";

/** Kept, since a player goes back and forth between the map and the same plot. */
const groundOf = derived(drawGround);

/** Lays out a plot: its ground in `floor`, and all that stands on it in `upright`. Returns what clears it away. */
export function layOutGrounds(plot: Plot, floor: Container, upright: Container): () => void {
  const ground = floor.addChildAt(new Sprite(createTexture(groundOf(plot))), 0);
  const props = propsOf(plot).map(({ x, y, bitmap }) => Object.assign(spriteOf(bitmap), { x, y, zIndex: y }));
  upright.addChild(...props);
  return () => {
    ground.destroy({ texture: true, textureSource: true });
    for (const prop of props) prop.destroy();
  };
}
