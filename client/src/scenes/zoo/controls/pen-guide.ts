import { type Dweller, vacanciesIn, welcomes } from "@builazoo/shared/rules/land/housing";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import type { Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Graphics } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import { breedOf } from "../../../state/condition.ts";
import type { AnimalView } from "../../../state/views.ts";

const COLORS = { suitable: 0x3ddc63, harmful: 0xff3b3b, neutral: 0xffffff, planned: 0xffc21f };
const INSET = 2;

/** Marks the tiles that an animal can be moved to. Harmful ones are crossed too, so colour is not the only cue. */
export function drawPenGuide(guide: Graphics, terrain: Terrain, animal: AnimalView, others: readonly Dweller[]): void {
  for (const tile of terrain.yard) mark(guide, tile, "neutral");
  for (const room of vacanciesIn(terrain, others)) {
    const kind = welcomes(room, breedOf(animal)) ? "suitable" : "harmful";
    for (const tile of room.pen.tiles) mark(guide, tile, kind);
  }
}

export function mark(guide: Graphics, tile: Tile, kind: keyof typeof COLORS): void {
  const [left, top, side] = [tile.x * TILE + INSET, tile.y * TILE + INSET, TILE - 2 * INSET];
  guide.roundRect(left, top, side, side, 4).fill({ color: COLORS[kind], alpha: 0.55 });
  guide.stroke({ color: COLORS.neutral, alpha: 0.8, width: 1 });
  if (kind !== "harmful") return;
  const [near, far] = [side * 0.3, side * 0.7];
  guide.moveTo(left + near, top + near).lineTo(left + far, top + far);
  guide.moveTo(left + far, top + near).lineTo(left + near, top + far);
  guide.stroke({ color: COLORS.neutral, width: 2 });
}
