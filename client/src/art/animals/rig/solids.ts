import type { Ellipsoid, Paint, Part, Tube } from "./model.ts";
import {
  add,
  between,
  FULL_TURN,
  lengthOf,
  mirrored,
  nested,
  normalize,
  ORIGIN,
  type Space,
  subtract,
  times,
  type Vector,
} from "./space.ts";

/** An ellipsoid in camera space: the only shape that the ray caster knows. */
export interface Solid {
  readonly space: Space;
  /** In pixels of the image. */
  readonly radii: Vector;
  readonly paint: Paint;
  readonly group: string;
  readonly bead?: Bead;
}

/** A tube is a row of overlapping spheres, each of which knows its place in the row. */
export interface Bead {
  readonly along: number;
  /** From the start of the tube, in pixels of the image. */
  readonly distance: number;
  /** In the solid's own space. The two end caps have none. */
  readonly heading: Vector | undefined;
  /** Radius lost for each unit of length. */
  readonly taper: number;
}

/** Anything thinner falls between the pixels. */
const THINNEST_RADIUS = 0.56;
/** In radii. Beads further apart give a lumpy edge. */
const BEAD_SPACING = 0.35;

/** The solids of a bone's parts. `phase` drives whatever flaps or sways. */
export function solidsOf(parts: readonly Part[], bone: Space, boneName: string, phase: number): Solid[] {
  return parts.flatMap((part, partIndex) => {
    const sides = part.paired ? [bone, mirrored(bone)] : [bone];
    return sides.flatMap((space, sideIndex) => {
      const group = part.group ?? `${boneName}:${partIndex}:${sideIndex}`;
      // Each part lags a little behind the last, so that tentacles ripple.
      const swing = Math.sin(phase * FULL_TURN + partIndex * 0.9);
      return "at" in part ? [ellipsoidSolid(part, space, group, swing)] : tubeSolids(part, space, group, swing);
    });
  });
}

function ellipsoidSolid(part: Ellipsoid, bone: Space, group: string, swing: number): Solid {
  const space = nested(bone, part.at, { ...part, roll: (part.roll ?? 0) + (part.flap ?? 0) * swing });
  return { space, radii: visibleRadii(part.radii, bone.scale), paint: part.paint ?? "coat", group };
}

function tubeSolids(tube: Tube, bone: Space, group: string, swing: number): Solid[] {
  const offset = (tube.sway ?? 0) * swing;
  const end = add(tube.to, [0, 0.3 * offset, offset]);
  const controls = [tube.from, tube.bend, tube.curl, end].filter((point) => point !== undefined);
  const [startRadius, endRadius] = tube.radius;
  const length = curveLength(controls);
  const spacing = BEAD_SPACING * Math.max(THINNEST_RADIUS / bone.scale, Math.min(startRadius, endRadius));
  const gaps = Math.max(2, Math.ceil(length / spacing));
  const taper = (startRadius - endRadius) / length;

  return Array.from({ length: gaps + 1 }, (_, index): Solid => {
    const along = index / gaps;
    const center = curvePoint(controls, along);
    const radius = startRadius + (endRadius - startRadius) * along;
    const isCap = index === 0 || index === gaps;
    const heading = isCap ? undefined : normalize(subtract(curvePoint(controls, along + 0.01), center));
    return {
      space: nested(bone, center),
      radii: visibleRadii([radius, radius, radius], bone.scale),
      paint: tube.paint ?? "coat",
      group,
      bead: { along, distance: along * length * bone.scale, heading, taper },
    };
  });
}

function visibleRadii(radii: Vector, scale: number): Vector {
  const [x, y, z] = times(radii, scale);
  return [Math.max(THINNEST_RADIUS, x), Math.max(THINNEST_RADIUS, y), Math.max(THINNEST_RADIUS, z)];
}

/** A point of a Bézier curve, by de Casteljau's algorithm. */
function curvePoint(controls: readonly Vector[], along: number): Vector {
  if (controls.length <= 1) return controls[0] ?? ORIGIN;
  const reduced = controls.slice(1).map((next, index) => between(controls[index] ?? next, next, along));
  return curvePoint(reduced, along);
}

function curveLength(controls: readonly Vector[]): number {
  const pieces = 6;
  let length = 0;
  for (let piece = 0; piece < pieces; piece++) {
    length += lengthOf(subtract(curvePoint(controls, (piece + 1) / pieces), curvePoint(controls, piece / pieces)));
  }
  return length;
}
