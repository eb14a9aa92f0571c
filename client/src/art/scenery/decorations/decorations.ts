import type { DecorationKind } from "@builazoo/shared/catalog/decorations";
import type { Season } from "@builazoo/shared/rules/time";
import { remembered } from "../../../remembered.ts";
import type { Bitmap } from "../../bitmap.ts";
import { assembleLit, type Light } from "../drawing/light.ts";
import { assemble } from "../drawing/parts.ts";
import { weathered } from "../drawing/snow.ts";
import { BUILT } from "./built/built.ts";
import type { Design } from "./design.ts";
import { FLOWERS } from "./garden/flowers.ts";
import { ROCKS } from "./garden/rocks.ts";
import { TREES } from "./garden/trees.ts";
import { WATER_FEATURES } from "./garden/water.ts";

const DESIGNS: Readonly<Record<DecorationKind, Design>> = {
  ...TREES,
  ...FLOWERS,
  ...ROCKS,
  ...WATER_FEATURES,
  ...BUILT,
};

export interface DecorationPicture {
  readonly bitmap: Bitmap;
  readonly light?: Light;
}

const drawn = new Map<string, DecorationPicture>();

export function drawDecoration(kind: DecorationKind, season: Season): DecorationPicture {
  return remembered(drawn, `${kind} ${season}`, () => {
    const { parts, lightReach } = DESIGNS[kind];
    const all = weathered(parts(season), season);
    return lightReach ? assembleLit(all, lightReach) : { bitmap: assemble(all) };
  });
}

export function isFlat(kind: DecorationKind): boolean {
  return DESIGNS[kind].isFlat === true;
}
