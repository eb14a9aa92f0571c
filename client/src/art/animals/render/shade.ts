import { clamp } from "../../../numbers.ts";
import type { SkinPoint } from "../rig/model.ts";
import type { Solid } from "../rig/solids.ts";
import { dot, lengthOf, localDirection, normalize, stretch, times, type Vector } from "../rig/space.ts";
import { createIndexImage, type IndexImage, materialCode, STEPS_PER_TONE, TONE } from "./index-image.ts";
import { type Hits, NOTHING } from "./raycast.ts";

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
    const { radii, paint, bead } = solid;
    const offset = offsetAt(hits, pixel, solid);
    const direction = directionOf(offset, solid);
    const normal: Vector = [direction[0] / radii[0], direction[1] / radii[1], direction[2] / radii[2]];
    image.tones[pixel] = toning(dot(normal, suns[solidIndex] ?? SUN) / lengthOf(normal));
    const pastBead = bead?.heading ? dot(offset, bead.heading) : 0;
    const material = typeof paint === "string" ? paint : paint(skinPoint(solid, direction, pastBead, zoom));
    image.materials[pixel] = materialCode(material);
  }
  return image;
}

/** Darkens whatever lies below a nearer part, such as a chest under a chin. Lengths are in pixels of the image. */
export function castShadows({ tones }: IndexImage, { width, groups, depths }: Hits, drop: number, gap: number): void {
  const towardSun = Math.round(drop) * width;
  for (let pixel = towardSun; pixel < tones.length; pixel++) {
    const caster = pixel - towardSun;
    if (groups[pixel] === NOTHING || groups[caster] === groups[pixel]) continue;
    const lead = (depths[caster] ?? 0) - (depths[pixel] ?? 0);
    if (lead > 0) tones[pixel] = Math.max(TONE.shadow, (tones[pixel] ?? 0) - STEPS_PER_TONE * Math.min(1, lead / gap));
  }
}

/** Where a pixel's ray meets its solid, in the solid's own space. */
function offsetAt(hits: Hits, pixel: number, { space }: Solid): Vector {
  return localDirection(space, [
    (pixel % hits.width) + 0.5 - hits.anchorX - space.origin[0],
    hits.anchorY - Math.floor(pixel / hits.width) - 0.5 - space.origin[1],
    (hits.depths[pixel] ?? 0) - space.origin[2],
  ]);
}

/** A point of a solid, as a point of the unit sphere. */
function directionOf(offset: Vector, { radii, bead }: Solid): Vector {
  const direction: Vector = [offset[0] / radii[0], offset[1] / radii[1], offset[2] / radii[2]];
  if (!bead?.heading) return direction;
  // Face the way the whole tube does here, or every bead would show as a rib.
  const { heading, taper } = bead;
  const lean = taper - dot(direction, heading);
  return normalize([
    direction[0] + lean * heading[0],
    direction[1] + lean * heading[1],
    direction[2] + lean * heading[2],
  ]);
}

function skinPoint({ radii, bead }: Solid, direction: Vector, pastBead: number, zoom: number): SkinPoint {
  const offset = stretch(direction, radii);
  if (!bead) return { direction, position: times(offset, 1 / zoom), along: 0 };
  const distance = bead.distance + pastBead;
  const position: Vector = [distance / zoom, (offset[0] + offset[1]) / zoom, offset[2] / zoom];
  return { direction, position, along: clamp(distance / bead.length, 0, 1) };
}

/** Climbs from 0 to 1 over `width`, half way at zero. */
function ease(value: number, width: number): number {
  return clamp(value / width + 0.5, 0, 1);
}
