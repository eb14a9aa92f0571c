import { mix } from "../../../numbers.ts";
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
  pointIn,
  type Space,
  subtract,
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
  /** Of the whole tube, in pixels of the image. */
  readonly length: number;
  /** In the solid's own space. The two end caps have none. */
  readonly heading: Vector | undefined;
  /** Radius lost for each unit of length. */
  readonly taper: number;
}

/** Anything thinner falls between the pixels. */
const THINNEST_RADIUS = 0.56;
/** In radii. Beads further apart give a lumpy edge. */
const BEAD_SPACING = 0.35;

/** In pixels of the image. Below this radius, closer beads would fall on the same pixels. */
const NARROWEST_SPACED_RADIUS = 1.4;
/** A winding tube is cut into this many groups, so that a line is drawn where it crosses itself. */
const WINDING_GROUPS = 8;

/** In radians. With none, the frames of an upstroke would repeat those of the downstroke. */
const HINGE_LAG = 0.3;

/** Drives whatever flaps, sways or winds. */
export interface Beat {
  readonly phase: number;
  /** Multiplies every swing. */
  readonly vigor: number;
}

type Path = (along: number) => Vector;

export function solidsOf(parts: readonly Part[], bone: Space, boneName: string, { phase, vigor }: Beat): Solid[] {
  return parts.flatMap((part, partIndex) => {
    // Each part lags a little behind the last, so that tentacles ripple. The parts on a hinge move as one.
    const lag = "hinge" in part ? HINGE_LAG : 0.9 * partIndex;
    const swing = vigor * Math.sin(phase * FULL_TURN + lag);
    const sides = part.paired ? [bone, mirrored(bone)] : [bone];
    return sides.flatMap((space, sideIndex) => {
      const group = part.group ?? `${boneName}:${partIndex}:${sideIndex}`;
      if ("at" in part) return [ellipsoidSolid(part, space, group, swing)];
      return tubeSolids(part, pathOf(part, swing, phase), space, group);
    });
  });
}

function ellipsoidSolid(part: Ellipsoid, bone: Space, group: string, swing: number): Solid {
  const { at, hinge = at, flap = 0, sweep = 0 } = part;
  const joint = nested(bone, hinge, { roll: flap * swing, yaw: sweep * swing });
  const space = nested(joint, subtract(at, hinge), part);
  return { space, radii: visibleRadii(part.radii, bone.scale), paint: part.paint ?? "coat", group };
}

function pathOf({ from, bend, curl, to, sway = 0, wind }: Tube, swing: number, phase: number): Path {
  const end = add(to, [0, 0.3 * sway * swing, sway * swing]);
  const controls = [from, bend, curl, end].filter((point) => point !== undefined);
  return (along) => add(curvePoint(controls, along), wind?.(along, phase) ?? ORIGIN);
}

function tubeSolids(tube: Tube, path: Path, bone: Space, group: string): Solid[] {
  const {
    radius: [startRadius, endRadius],
    taperFrom = 0,
    paint = "coat",
  } = tube;
  const { forward, up, side, scale } = bone;
  const length = pathLength(path, tube.wind ? 24 : 6);
  const radiusAt = (along: number): number =>
    mix(startRadius, endRadius, Math.max(0, along - taperFrom) / (1 - taperFrom));
  const taper = (startRadius - endRadius) / (length * (1 - taperFrom));

  const beadAt = (along: number): Solid => {
    const center = path(along);
    const radius = radiusAt(along);
    const isCap = along === 0 || along === 1;
    const heading = isCap ? undefined : normalize(subtract(path(along + 0.01), center));
    const drawnLength = length * scale;
    return {
      space: { origin: pointIn(bone, center), forward, up, side, scale },
      radii: visibleRadii([radius, radius, radius], scale),
      paint,
      group: tube.wind ? `${group}:${Math.floor(along * WINDING_GROUPS)}` : group,
      bead: {
        along,
        distance: along * drawnLength,
        length: drawnLength,
        heading,
        taper: along < taperFrom ? 0 : taper,
      },
    };
  };

  const beads: Solid[] = [];
  const thinnest = NARROWEST_SPACED_RADIUS / scale;
  for (let along = 0; along < 1; along += (BEAD_SPACING * Math.max(thinnest, radiusAt(along))) / length) {
    beads.push(beadAt(along));
  }
  return [...beads, beadAt(1)];
}

function visibleRadii(radii: Vector, scale: number): Vector {
  return [
    Math.max(THINNEST_RADIUS, scale * radii[0]),
    Math.max(THINNEST_RADIUS, scale * radii[1]),
    Math.max(THINNEST_RADIUS, scale * radii[2]),
  ];
}

/** A point of a Bézier curve, by de Casteljau's algorithm. */
export function curvePoint(controls: readonly Vector[], along: number): Vector {
  const points = [...controls];
  for (let count = points.length - 1; count > 0; count--) {
    for (let index = 0; index < count; index++) {
      points[index] = between(points[index] ?? ORIGIN, points[index + 1] ?? ORIGIN, along);
    }
  }
  return points[0] ?? ORIGIN;
}

function pathLength(path: Path, pieces: number): number {
  let length = 0;
  for (let piece = 0; piece < pieces; piece++) {
    length += lengthOf(subtract(path((piece + 1) / pieces), path(piece / pieces)));
  }
  return length;
}
