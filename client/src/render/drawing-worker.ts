import type { DecorationKind, FenceStyle, PathStyle } from "@builazoo/shared/catalog/decorations";
import type { Levels } from "@builazoo/shared/catalog/facilities";
import type { Plot } from "@builazoo/shared/rules/land/plot";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Season } from "@builazoo/shared/rules/time";
import { expose, transfer } from "comlink";
import { drawAnimalLoop } from "../art/animals/loops.ts";
import { drawAnimal, drawEgg, drawLargePortrait, drawPortrait } from "../art/animals/sprites.ts";
import type { Bitmap } from "../art/bitmap.ts";
import { drawPersonLoop } from "../art/people/people.ts";
import { decorFor } from "../art/scenery/decor.ts";
import type { Light } from "../art/scenery/drawing/light.ts";
import { flatten } from "../art/scenery/flatten.ts";
import { drawGround } from "../art/scenery/landscape.ts";
import type * as map from "../art/scenery/map.ts";
import { type Prop, propsOf } from "../art/scenery/props.ts";
import type { drawWilds, Wilds } from "../art/scenery/wilds/wilds.ts";

// The art that a first screen may go without is downloaded when it is first asked for.

/** A zoo's land or a reserve's, as a scene takes it. */
export interface DrawnLand {
  readonly floor: Point & { readonly image: ImageBitmap };
  readonly upright: readonly Prop[];
  readonly lights: readonly (Point & Light)[];
}

/** What the worker tells the page unasked. */
export type WorkerNews = "download_failed";

function reportFailure(error: unknown): never {
  postMessage("download_failed" satisfies WorkerNews);
  throw error;
}

async function drawGrounds(plot: Plot, season: Season, levels: Readonly<Levels>): Promise<DrawnLand> {
  // A zoo without its decorations is better than none.
  const decor = await decorFor(plot)
    .catch(reportFailure)
    .catch(() => undefined);
  const props = propsOf(plot, season, levels, decor);
  return handOver(flatten(plot, drawGround(plot, season, decor), props), props);
}

async function drawDecoration(kind: DecorationKind, season: Season): Promise<Bitmap> {
  return (await import("../art/scenery/decorations/decorations.ts").catch(reportFailure)).drawDecoration(kind, season)
    .bitmap;
}

async function drawFenceSample(style: FenceStyle): Promise<Bitmap> {
  return (await import("../art/scenery/decorations/samples.ts").catch(reportFailure)).drawFenceSample(style);
}

async function drawPathSample(style: PathStyle): Promise<Bitmap> {
  return (await import("../art/scenery/decorations/samples.ts").catch(reportFailure)).drawPathSample(style);
}

async function drawReserve(...order: Parameters<typeof drawWilds>): Promise<DrawnLand & Omit<Wilds, "floor">> {
  const wilds = (await import("../art/scenery/wilds/wilds.ts").catch(reportFailure)).drawWilds(...order);
  return handOver(wilds, wilds.upright);
}

async function drawMapChunk(
  ...order: Parameters<typeof map.drawMapChunk>
): Promise<ReturnType<typeof map.drawMapChunk>> {
  return (await import("../art/scenery/map.ts").catch(reportFailure)).drawMapChunk(...order);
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
  drawLargePortrait,
  drawPersonLoop,
  drawGrounds,
  drawDecoration,
  drawFenceSample,
  drawPathSample,
  drawReserve,
  drawMapChunk,
};
export type Drawings = typeof DRAWINGS;

expose(DRAWINGS);
