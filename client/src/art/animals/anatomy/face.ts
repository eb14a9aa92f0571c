import type { Material, Paint, Part, Tube } from "../rig/model.ts";
import { add, type Vector } from "../rig/space.ts";
import { ahead, both, layered, tip } from "./patterns.ts";

// Every length here is in head units.

interface MuzzleShape {
  /** How far it reaches from the middle of the skull. */
  readonly reach: number;
  readonly radius: number;
  readonly paint?: Paint;
  readonly nose?: Material;
}

/** A short, round muzzle with a button nose. */
export function muzzle({ reach, radius, paint = "belly", nose = "dark" }: MuzzleShape): Part[] {
  return [
    { at: [reach - radius, -0.38, 0], radii: [radius, 0.8 * radius, 1.1 * radius], paint, group: "head" },
    { at: [reach - 0.06, -0.38 + 0.4 * radius, 0], radii: [0.14, 0.13, 0.2], paint: nose, group: "head" },
  ];
}

/** A snout that tapers to its nose. */
export function snout({ reach, radius, paint = "belly", nose = "dark" }: MuzzleShape): Part[] {
  return [
    { from: [0.6, -0.3, 0], to: [reach - 0.2, -0.38, 0], radius: [radius, 0.52 * radius], paint, group: "head" },
    { at: [reach, -0.3, 0], radii: [0.17, 0.16, 0.19], paint: nose, group: "head" },
  ];
}

/** The long, blunt face of a grazer, with nostrils. */
export function longFace({ reach, radius, paint = "belly", nose = "dark" }: MuzzleShape): Part[] {
  return [
    { from: [0.3, -0.2, 0], to: [reach - radius - 0.1, -0.45, 0], radius: [0.72, 0.94 * radius], group: "head" },
    { at: [reach - radius, -0.48, 0], radii: [radius, 0.94 * radius, 1.06 * radius], paint, group: "head" },
    nostrils([reach - 0.2 * radius, -0.48 + 0.36 * radius, 0.42 * radius], nose),
  ];
}

interface EarShape {
  readonly size: number;
  readonly paint?: Material;
  readonly lining?: Material;
}

export function roundEars({ size, paint = "coat", lining = "pink" }: EarShape): Part {
  return {
    at: [-0.08, 0.72 + 0.5 * size, 0.58 + 0.45 * size],
    radii: [0.5 * size, size, size],
    paint: layered(paint, [ahead(0.76), lining]),
    paired: true,
  };
}

interface LongEarShape extends EarShape {
  readonly width?: number;
}

/** Leaf-shaped ears, which stand up at a `droop` of 0 degrees and stick out sideways at 90. */
export function leafEars(shape: LongEarShape, droop: number): Part {
  const { size, width = 0.2 + 0.22 * size, paint = "coat", lining = "pink" } = shape;
  const angle = (droop * Math.PI) / 180;
  return {
    at: [-0.25, 0.35 + (0.35 + 0.8 * size) * Math.cos(angle), 0.3 + (0.55 + 0.8 * size) * Math.sin(angle)],
    radii: [0.2, size, width],
    roll: droop,
    flap: 7,
    paint: layered(paint, [ahead(0.74), lining]),
    paired: true,
  };
}

interface PointedEarShape extends LongEarShape {
  readonly spread?: number;
  readonly tipped?: Material;
}

export function pointedEars(shape: PointedEarShape): Part {
  const { size, width = 0.42, spread = 0.2, paint = "coat", lining = "belly", tipped = paint } = shape;
  return {
    from: [-0.1, 0.66, 0.55],
    to: [-0.1, 0.66 + size, 0.55 + spread],
    radius: [width, 0.09],
    paint: layered(paint, [tip(0.68), tipped], [both(ahead(0.78), tip(0.08)), lining]),
    paired: true,
  };
}

/** A pair of horns or tusks, which babies have yet to grow. */
export function horns(shape: Tube): Part {
  return { paint: "horn", paired: true, adultOnly: true, ...shape };
}

interface BeakShape {
  readonly reach: number;
  readonly radius: number;
  /** How far the point hooks down. */
  readonly hook?: number;
  readonly paint?: Paint;
}

export function beak({ reach, radius, hook = 0.1, paint = "accent" }: BeakShape): Part {
  const bend: Tube["bend"] = [hook > 0.3 ? reach + 0.1 : (reach + 0.8) / 2, -0.1, 0];
  return { from: [0.8, -0.18, 0], bend, to: [reach, -0.2 - hook, 0], radius: [radius, 0.1], paint };
}

export const BUCK_TEETH: Part = { at: [1.14, -0.76, 0.1], radii: [0.08, 0.24, 0.12], paint: "white", paired: true };

export function cheekTufts(paint: Paint): Part {
  return { from: [0.1, -0.3, 0.66], to: [-0.1, -0.55, 1.3], radius: [0.44, 0.08], paint, paired: true, group: "head" };
}

export function nostrils(at: Vector, paint: Material = "dark"): Part {
  return { at, radii: [0.08, 0.09, 0.08], paint, paired: true, group: "head" };
}

/** A tuft that falls over the brow. */
export function forelock(paint: Paint): Part {
  return { at: [0.2, 0.88, 0], radii: [0.6, 0.34, 0.36], pitch: -20, paint };
}

/** Set back from a long muzzle or a beak, which would otherwise hide them. */
export const SIDE_EYES = { at: [0.64, 0.24, 0.72] } as const;

/** Eyeballs that stand out from the head, in lids that close over them. */
export function bulgingEyes(at: Vector, radius: number): Part[] {
  const lid: Part = { at, radii: [radius, radius, radius], paired: true, group: "head" };
  return [lid, { ...lid, at: add(at, [0.07, 0.02, 0.03]), paint: "white", awakeOnly: true }];
}
