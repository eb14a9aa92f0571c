import type { Gesture } from "./looks.ts";

export type Point = readonly [x: number, y: number];

/** One frame. Hands count from the neck and feet from the ground, so the same frame fits every height. */
export interface Stance {
  /** How far the body rises above its resting height. */
  readonly lift: number;
  readonly rearHand: Point;
  readonly leadHand: Point;
  readonly rearFoot: Point;
  readonly leadFoot: Point;
  readonly flash?: true;
  /** The hips rest on the anchor, and the feet hang below it. */
  readonly isSeated?: true;
}

export const REST: Stance = { lift: 0, rearHand: [-5, 5], leadHand: [5, 5], rearFoot: [-2, 0], leadFoot: [2, 0] };

export const STAND: readonly Stance[] = [REST, { ...REST, lift: -1 }];

export const WALK: readonly Stance[] = [
  { lift: 0, rearHand: [-6, 4], leadHand: [6, 4], rearFoot: [-3, -1], leadFoot: [3, 0] },
  { ...REST, lift: 1, rearFoot: [-1, -2], leadFoot: [2, 0] },
  { lift: 0, rearHand: [-2, 5], leadHand: [4, 5], rearFoot: [1, 0], leadFoot: [-3, -1] },
  { ...REST, lift: 1, rearFoot: [-2, 0], leadFoot: [2, -2] },
];

const SEATED: Stance = {
  lift: 0,
  rearHand: [-3, 5],
  leadHand: [5, 4],
  rearFoot: [0, 5],
  leadFoot: [4, 5],
  isSeated: true,
};

/** Swinging one foot, then the other. */
export const SIT: readonly Stance[] = [
  SEATED,
  { ...SEATED, leadFoot: [6, 4] },
  SEATED,
  { ...SEATED, rearFoot: [1, 4] },
];

const AIMING: Stance = { ...REST, rearHand: [1, 1], leadHand: [7, 1] };

export const GESTURES: Readonly<Record<Gesture, readonly Stance[]>> = {
  cheer: [
    { ...REST, lift: -1, rearHand: [-7, 3], leadHand: [7, 3] },
    { lift: 2, rearHand: [-8, -1], leadHand: [8, -1], rearFoot: [-2, -1], leadFoot: [2, -1] },
    { lift: 3, rearHand: [-8, -3], leadHand: [8, -3], rearFoot: [-3, -3], leadFoot: [3, -3] },
    { ...REST, rearHand: [-8, 0], leadHand: [8, 0] },
  ],
  point: [
    { ...REST, leadHand: [8, 1] },
    { ...REST, lift: 1, leadHand: [10, -1] },
    { ...REST, leadHand: [9, 0] },
    { ...REST, lift: 1, rearHand: [-6, 4], leadHand: [10, -1] },
  ],
  photo: [{ ...REST, rearHand: [1, 4], leadHand: [7, 4] }, AIMING, { ...AIMING, flash: true }, AIMING],
  sweep: [
    { ...REST, rearHand: [1, 3], leadHand: [4, 6] },
    { ...REST, lift: -1, rearHand: [2, 3], leadHand: [6, 6] },
    { ...REST, lift: -1, rearHand: [2, 3], leadHand: [7, 6] },
    { ...REST, rearHand: [2, 3], leadHand: [5, 6] },
  ],
};
