import { BUILDINGS, type BuildingKind } from "@builazoo/shared/catalog/buildings";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import { assembleLit, type LitPicture } from "../drawing/light.ts";
import type { Part } from "../drawing/parts.ts";
import { weathered } from "../drawing/snow.ts";
import { TILE } from "../ground.ts";
import { LABS } from "./lab.ts";
import { starPlate } from "./masonry.ts";
import { NURSERIES } from "./nursery.ts";
import { RECEPTIONS } from "./reception.ts";
import { RESEARCH_CENTRES } from "./research.ts";
import { SHOPS } from "./shop.ts";

/** One design for each level. */
const DESIGNS: Readonly<Record<BuildingKind, readonly (() => Part[])[]>> = {
  reception: RECEPTIONS,
  nursery: NURSERIES,
  lab: LABS,
  research: RESEARCH_CENTRES,
  shop: SHOPS,
};

const drawn = new Map<string, LitPicture>();

/** Anchored at the foot of its front wall, below the door. */
export function drawBuilding(kind: BuildingKind, level: number, season: Season): LitPicture {
  const design = DESIGNS[kind][level - 1];
  if (!design) throw new RangeError(`The ${kind} has no level ${level}`);
  return remembered(drawn, [kind, level, season === "winter"].join(), () =>
    assembleLit(weathered([...design(), ...starPlate(level)], season), 0.7 * BUILDINGS[kind].width * TILE),
  );
}
