import { hash } from "@builazoo/shared/rules/hash";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { isCitySpot } from "@builazoo/shared/rules/map/spots";
import { type Bitmap, stamp } from "../../bitmap.ts";
import { jitter, pick } from "../drawing/chance.ts";
import type { Sprite } from "../drawing/parts.ts";
import { CHUNK_PIXELS, MAP_PIXEL, OVERHANG } from "./chunk.ts";
import type { Lie, LieAt } from "./lie.ts";
import type { ToRoad } from "./roadbed.ts";
import { COTTAGES } from "./sights.ts";
import { ruggedSwell } from "./swell.ts";
import { FARMLAND_RADIUS, ROAD_HALF_WIDTH } from "./wash.ts";

/** Each square of this many pixels may hold one landmark. */
const SPACING = 8;
const JITTER = 3;
const CHANCES = { lone: 0.055, sight: 0.003, afloat: 0.007, cottage: 0.26 };
/** In map units. */
const CLEARING = { zoo: 48, city: 66, suburb: 88 };

/** From back to front, with those that stand outside the chunk and lean into it. */
export function scatterLandmarks(chunk: Bitmap, mapSeed: number, corner: Point, lieAt: LieAt, toRoad: ToRoad): void {
  const lushness = ruggedSwell(150, mapSeed + 70);
  const standing: { column: number; row: number; picture: Bitmap }[] = [];
  for (let top = SPACING - OVERHANG; top < CHUNK_PIXELS + OVERHANG; top += SPACING) {
    for (let left = SPACING - OVERHANG; left < CHUNK_PIXELS + OVERHANG; left += SPACING) {
      const roll = (purpose: number): number =>
        hash(corner.x + left * MAP_PIXEL, corner.y + top * MAP_PIXEL, mapSeed + purpose);
      const [column, row] = [left + jitter(JITTER, roll(1)), top + jitter(JITTER, roll(2))];
      const [x, y] = [corner.x + column * MAP_PIXEL, corner.y + row * MAP_PIXEL];
      const lie = lieAt(x, y);
      const choices = choicesAt(lie, lushness(x, y), roll(3));
      if (choices.length === 0) continue;

      const picture = pick(choices, roll(4))();
      const berth = Math.min(26, (0.4 * picture.width + 1) * MAP_PIXEL + ROAD_HALF_WIDTH / 2);
      const hidesRoad = [0, picture.anchorY >> 1].some((height) => toRoad(column, row - Math.min(14, height)) < berth);
      const straddlesShore = Math.abs(lie.offshore) < 0.45 * picture.width;
      if (!hidesRoad && !straddlesShore) standing.push({ column, row, picture });
    }
  }
  for (const { column, row, picture } of standing.sort((a, b) => a.row - b.row)) stamp(chunk, picture, column, row);
}

function choicesAt({ region, offshore, nearestSpot, toSpot }: Lie, lushness: number, roll: number): readonly Sprite[] {
  if (offshore > 0) return roll < CHANCES.afloat ? region.afloat : [];
  if (isCitySpot(nearestSpot) && toSpot < FARMLAND_RADIUS) {
    return toSpot > CLEARING.city && toSpot < CLEARING.suburb && roll < CHANCES.cottage ? COTTAGES : [];
  }
  if (toSpot < CLEARING.zoo) return [];
  if (lushness > 1 - region.thicket.extent) return roll < region.thicket.density ? region.thicket.of : [];
  if (roll < CHANCES.sight) return [region.sight];
  return roll < CHANCES.lone ? region.lone : [];
}
