import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import type { Bitmap } from "../../bitmap.ts";
import { assembleLit, type Light } from "../drawing/light.ts";
import { STONE } from "../drawing/palette.ts";
import { assemble } from "../drawing/parts.ts";
import { weathered } from "../drawing/snow.ts";
import { boulders } from "../objects/rocks.ts";
import type { Designs } from "./design.ts";

const DESIGNS: Designs = {};

export interface DecorationPicture {
  readonly bitmap: Bitmap;
  readonly light?: Light;
}

const drawn = new Map<string, DecorationPicture>();

export function drawDecoration(kind: DecorationKind, season: Season): DecorationPicture {
  return remembered(drawn, `${kind} ${season}`, () => {
    const { parts, lightReach } = DESIGNS[kind] ?? { parts: () => boulders(STONE) };
    const all = weathered(parts(season), season);
    return lightReach ? assembleLit(all, lightReach) : { bitmap: assemble(all) };
  });
}
