/** On an animal x is forward, y up and z sideways. For the camera x is right, y up and z toward the viewer. */
export type Vector = readonly [x: number, y: number, z: number];

/** In degrees. Pitch lifts the front, yaw swings the front toward +z, and roll tips the top toward +z. */
export interface Turn {
  readonly pitch?: number;
  readonly yaw?: number;
  readonly roll?: number;
}

/** Where a local space lies in its parent. The axes have unit length and are square to one another. */
export interface Space {
  readonly origin: Vector;
  readonly forward: Vector;
  readonly up: Vector;
  readonly side: Vector;
  readonly scale: number;
}

export const ORIGIN: Vector = [0, 0, 0];
export const WORLD: Space = { origin: ORIGIN, forward: [1, 0, 0], up: [0, 1, 0], side: [0, 0, 1], scale: 1 };
export const FULL_TURN = 2 * Math.PI;

export function add(left: Vector, right: Vector): Vector {
  return [left[0] + right[0], left[1] + right[1], left[2] + right[2]];
}

export function subtract(left: Vector, right: Vector): Vector {
  return [left[0] - right[0], left[1] - right[1], left[2] - right[2]];
}

export function times(vector: Vector, factor: number): Vector {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function stretch(vector: Vector, factors: Vector): Vector {
  return [vector[0] * factors[0], vector[1] * factors[1], vector[2] * factors[2]];
}

export function dot(left: Vector, right: Vector): number {
  return left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function normalize(vector: Vector): Vector {
  return times(vector, 1 / (lengthOf(vector) || 1));
}

export function between(from: Vector, to: Vector, share: number): Vector {
  return add(from, times(subtract(to, from), share));
}

/** A local direction, as the parent space sees it. */
export function directionIn(space: Space, [x, y, z]: Vector): Vector {
  const { forward, up, side } = space;
  return [
    forward[0] * x + up[0] * y + side[0] * z,
    forward[1] * x + up[1] * y + side[1] * z,
    forward[2] * x + up[2] * y + side[2] * z,
  ];
}

/** A local point, as the parent space sees it. */
export function pointIn(space: Space, point: Vector): Vector {
  return add(space.origin, times(directionIn(space, point), space.scale));
}

/** A direction of the parent space, as the local space sees it. */
export function localDirection(space: Space, direction: Vector): Vector {
  return [dot(space.forward, direction), dot(space.up, direction), dot(space.side, direction)];
}

/** A space whose origin is at a point of `parent`, turned and scaled from there. */
export function nested(parent: Space, at: Vector, { pitch = 0, yaw = 0, roll = 0 }: Turn = {}, scale = 1): Space {
  const [yawedForward, yawedSide] = spin(parent.forward, parent.side, yaw);
  const [rolledUp, side] = spin(parent.up, yawedSide, roll);
  const [forward, up] = spin(yawedForward, rolledUp, pitch);
  return { origin: pointIn(parent, at), forward, up, side, scale: parent.scale * scale };
}

export function mirrored(space: Space): Space {
  return { ...space, side: times(space.side, -1) };
}

/** Turns two axes in their own plane, the first toward the second. */
function spin(first: Vector, second: Vector, degrees: number): [Vector, Vector] {
  const cosine = Math.cos((degrees * FULL_TURN) / 360);
  const sine = Math.sin((degrees * FULL_TURN) / 360);
  return [add(times(first, cosine), times(second, sine)), subtract(times(second, cosine), times(first, sine))];
}
