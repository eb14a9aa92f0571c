import type { Ellipsoid, Foot, Paint, Part } from "../rig/model.ts";
import { add, between, FULL_TURN, stretch, times, type Vector } from "../rig/space.ts";
import { layered, tip } from "./patterns.ts";

/** A little wider than the ankle of a leg of this radius, which would otherwise show through. */
export function hoof(legRadius: number, paint: Paint = "dark"): Foot {
  return { radii: [0.94 * legRadius, 0.68 * legRadius, 0.9 * legRadius], paint };
}

export function paw(size: number, paint: Paint = "belly"): Foot {
  return { radii: [1.25 * size, 0.75 * size, size], paint };
}

export function bobTail(radius: number, paint: Paint = "coat"): Part[] {
  return [{ at: [-0.6 * radius, 0.5, 0], radii: [radius, radius, radius], paint }];
}

/** A hanging cord that ends in a tuft. */
export function tuftedTail(length: number, tuft = 1.3): Part[] {
  const paint = layered("coat", [tip(0.55), "marking"]);
  return [{ from: [0, 0, 0], bend: [-3.5, 0, 0], to: [-3.2, -length, 0], radius: [0.7, tuft], paint, sway: 2 }];
}

/** A cat's tail, which dips and then rises. */
export function raisedTail(radius: number, paint: Paint): Part[] {
  return [{ from: [0, 0, 0], bend: [-8, -4, 0], to: [-6.5, 7, 0], radius: [radius, radius], paint, sway: 2 }];
}

/** A thick brush, raised by `lift` degrees. */
export function bushyTail(length: number, lift: number, paint: Paint): Part[] {
  return [{ at: trailing(0.8 * length, lift), radii: [length, 0.5 * length, 0.5 * length], pitch: -lift, paint }];
}

/** A thick tail that narrows as it trails down to the ground, `drop` below its root. */
export function taperingTail(length: number, radius: number, drop: number, paint?: Paint): Part[] {
  const bend: Vector = [-0.5 * length, -drop, 0];
  return [{ from: [1, -1, 0], bend, to: [-length, -drop, -2], radius: [radius, 0.7], paint, sway: 3, group: "torso" }];
}

/** Copies of a shape, evenly spaced from its own place to `to`. */
export function row(count: number, shape: Ellipsoid, to: Vector): Part[] {
  return Array.from({ length: count }, (_, index) => ({ ...shape, at: between(shape.at, to, index / (count - 1)) }));
}

/** Copies of a shape in an upright ring round its own place, as in a mane or a frill. */
export function wreath(count: number, radius: number, shape: Ellipsoid): Part[] {
  const [x, y] = shape.at;
  return around(count, (angle) => ({ ...shape, at: [x, y + radius * Math.cos(angle), radius * Math.sin(angle)] }));
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Points spread evenly over an ellipsoid, from its top down to `lowest` (−1 is the very bottom). */
export function scatter(count: number, radii: Vector, lowest: number): Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const y = 1 - ((1 - lowest) * (index + 0.5)) / count;
    const girth = Math.sqrt(1 - y * y);
    return stretch([girth * Math.cos(index * GOLDEN_ANGLE), y, girth * Math.sin(index * GOLDEN_ANGLE)], radii);
  });
}

/** Long hair that hangs from both flanks of a torso. */
export function skirt([length, height, width]: Vector, paint: Paint): Part[] {
  const lock: Ellipsoid = { at: [0.6 * length, -0.5 * height, 0.7 * width], radii: [2.1, 0.75 * height, 2] };
  return row(5, { ...lock, paint, paired: true, group: "torso" }, [-0.7 * length, lock.at[1], lock.at[2]]);
}

/** Pointed locks that hang all over an ellipsoid, and give it a ragged edge. */
export function shag(count: number, radii: Vector, length: number, paint: Paint): Part[] {
  return scatter(count, radii, -0.5).map(
    (root): Part => ({
      from: times(root, 0.85),
      to: add(stretch(root, [1.14, 1, 1.14]), [0, -length, 0]),
      radius: [0.42 * length, 0.17 * length],
      paint,
      group: "torso",
    }),
  );
}

/** A bird's tail, raised by `lift` degrees. */
export function tailFeathers(length: number, lift: number, paint: Paint): Part[] {
  return [{ at: trailing(0.5 * length, lift), radii: [length, 1.2, 2.4], pitch: -lift, paint }];
}

/** A point behind the root of a tail. */
function trailing(distance: number, lift: number): Vector {
  const angle = (lift * FULL_TURN) / 360;
  return [-distance * Math.cos(angle), distance * Math.sin(angle), 0];
}

/** A swelling of the torso, such as a hump or a chest. */
export function bulge(at: Vector, radii: Vector, paint?: Paint): Ellipsoid {
  return { at, radii, paint, group: "torso" };
}

/** One part for each of `count` even steps round a circle. */
export function around(count: number, partAt: (radians: number) => Part): Part[] {
  return Array.from({ length: count }, (_, index) => partAt((index / count) * FULL_TURN));
}
