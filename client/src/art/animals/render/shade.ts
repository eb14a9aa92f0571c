import { clamp } from "../../../numbers.ts";
import type { SkinPoint } from "../rig/model.ts";
import type { Solid } from "../rig/solids.ts";
import { add, dot, lengthOf, localDirection, normalize, stretch, times, type Vector } from "../rig/space.ts";
import { createIndexImage, type IndexImage, materialCode, STEPS_PER_TONE, TONE } from "./index-image.ts";
import type { Hits } from "./raycast.ts";

/** From the upper left, a little in front. */
const SUN: Vector = normalize([-0.4, 0.72, 0.57]);

/** The light at which shadow turns to shade, shade to base and base to light. */
const SHADE_FROM = -0.25;
const BASE_FROM = 0.28;
const LIGHT_FROM = 0.88;

/** Turns the light on a surface, from −1 to 1, into a tone. */
export type Toning = (light: number) => number;

export function bandedTone(light: number): number {
  if (light > LIGHT_FROM) return TONE.light;
  if (light > BASE_FROM) return TONE.base;
  return light > SHADE_FROM ? TONE.shade : TONE.shadow;
}

export function smoothTone(light: number): number {
  const tones = ease(light - SHADE_FROM, 0.5) + ease(light - BASE_FROM, 0.3) + ease(light - LIGHT_FROM, 0.2);
  return TONE.shadow + Math.round(tones * STEPS_PER_TONE);
}

/** Gives each hit its material and tone. `zoom` keeps patterns the same size on the animal. */
export function shade(hits: Hits, solids: readonly Solid[], zoom: number, toning: Toning): IndexImage {
  const image = createIndexImage(hits);
  const suns = solids.map((solid) => localDirection(solid.space, SUN));
  for (let pixel = 0; pixel < hits.solids.length; pixel++) {
    const solidIndex = hits.solids[pixel] ?? -1;
    if (solidIndex < 0) continue;
    const solid = solids[solidIndex];
    if (!solid) continue;
    const { radii, paint } = solid;
    const direction = directionAt(hits, pixel, solid);
    const normal: Vector = [direction[0] / radii[0], direction[1] / radii[1], direction[2] / radii[2]];
    image.tones[pixel] = toning(dot(normal, suns[solidIndex] ?? SUN) / lengthOf(normal));
    image.materials[pixel] = materialCode(typeof paint === "string" ? paint : paint(skinPoint(solid, direction, zoom)));
  }
  return image;
}

/** Where a pixel's ray meets its solid, as a point of the unit sphere. */
function directionAt(hits: Hits, pixel: number, { space, radii, bead }: Solid): Vector {
  const offset = localDirection(space, [
    (pixel % hits.width) + 0.5 - hits.anchorX - space.origin[0],
    hits.anchorY - Math.floor(pixel / hits.width) - 0.5 - space.origin[1],
    (hits.depths[pixel] ?? 0) - space.origin[2],
  ]);
  const direction: Vector = [offset[0] / radii[0], offset[1] / radii[1], offset[2] / radii[2]];
  if (!bead?.heading) return direction;
  // Face the way the whole tube does here, or every bead would show as a rib.
  return normalize(add(direction, times(bead.heading, bead.taper - dot(direction, bead.heading))));
}

function skinPoint({ radii, bead }: Solid, direction: Vector, zoom: number): SkinPoint {
  const offset = stretch(direction, radii);
  if (!bead) return { direction, position: times(offset, 1 / zoom), along: 0 };
  const position: Vector = [bead.distance / zoom, (offset[0] + offset[1]) / zoom, offset[2] / zoom];
  return { direction, position, along: bead.along };
}

/** Climbs from 0 to 1 over `width`, half way at zero. */
function ease(value: number, width: number): number {
  return clamp(value / width + 0.5, 0, 1);
}
