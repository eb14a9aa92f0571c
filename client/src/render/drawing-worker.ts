import "../browser/without-eval.ts";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { expose, transfer } from "comlink";
import { drawAnimalLoop } from "../art/animals/loops.ts";
import { drawAnimal, drawEgg, drawPortrait } from "../art/animals/sprites.ts";
import type { Bitmap } from "../art/bitmap.ts";
import { drawPersonLoop } from "../art/people/people.ts";
import type { Light } from "../art/scenery/drawing/light.ts";
import { flatten } from "../art/scenery/flatten.ts";
import { drawGround } from "../art/scenery/landscape.ts";
import { drawMapChunk } from "../art/scenery/map.ts";
import { type Prop, propsOf } from "../art/scenery/props.ts";
import { drawWilds, type Wilds } from "../art/scenery/wilds/wilds.ts";

/** A zoo's land or a reserve's, as a scene takes it. */
export interface DrawnLand {
  readonly floor: Point & { readonly image: ImageBitmap };
  readonly upright: readonly Prop[];
  readonly lights: readonly (Point & Light)[];
}

function drawGrounds(...[plot, season, levels]: Parameters<typeof propsOf>): Promise<DrawnLand> {
  const props = propsOf(plot, season, levels);
  return handOver(flatten(plot, drawGround(plot, season), props), props);
}

function drawReserve(...order: Parameters<typeof drawWilds>): Promise<DrawnLand & Omit<Wilds, "floor">> {
  const wilds = drawWilds(...order);
  return handOver(wilds, wilds.upright);
}

/** The floor can weigh ten megabytes, so it is made ready to show here, and handed over rather than copied. */
async function handOver<Land extends { readonly floor: Bitmap }>(
  { floor, ...rest }: Land,
  props: readonly Prop[],
): Promise<Omit<Land, "floor"> & Omit<DrawnLand, "upright">> {
  const lights = props.flatMap(({ x, y, light }) => (light ? [{ x, y, ...light }] : []));
  const image = await createImageBitmap(new ImageData(floor.pixels, floor.width, floor.height));
  return transfer({ ...rest, floor: { image, x: -floor.anchorX, y: -floor.anchorY }, lights }, [image]);
}

const DRAWINGS = {
  drawAnimal,
  drawEgg,
  drawAnimalLoop,
  drawPortrait,
  drawPersonLoop,
  drawGrounds,
  drawReserve,
  drawMapChunk,
};
export type Drawings = typeof DRAWINGS;

expose(DRAWINGS);
