import type { Sprite } from "pixi.js";
import { drawDirt } from "../../../art/scenery/dirt.ts";
import { TILE } from "../../../art/scenery/ground.ts";
import type { KeyedFigures } from "../../../render/keyed-figures.ts";
import { showFrame, spriteOf } from "../../../render/textures.ts";
import type { ZooView } from "../../../state/views.ts";

export function showDirt(patches: KeyedFigures<Sprite>, dirt: ZooView["dirt"]): void {
  patches.keepOnly((tile) => tile in dirt);
  for (const [tile, level] of Object.entries(dirt)) {
    const picture = drawDirt(level as 1 | 2 | 3);
    const [x = 0, y = 0] = tile.split(",").map((along) => (Number(along) + 0.5) * TILE);
    showFrame(
      patches.ensure(tile, () => Object.assign(spriteOf(picture), { x, y })),
      picture,
    );
  }
}
