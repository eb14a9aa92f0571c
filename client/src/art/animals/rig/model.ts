import type { Turn, Vector } from "./space.ts";

/** Only the first three take an animal's tint. */
export const MATERIALS = ["coat", "belly", "marking", "accent", "horn", "pink", "dark", "white", "food"] as const;
export type Material = (typeof MATERIALS)[number];

/** A point on the skin, as a pattern sees it. */
export interface SkinPoint {
  /** From the middle of the part, each coordinate from −1 to 1. */
  readonly direction: Vector;
  /** In the animal's own pixels. Along a tube, x is the distance from its start. */
  readonly position: Vector;
  /** From 0 at the start of a tube to 1 at its end. */
  readonly along: number;
}

export type Paint = Material | ((point: SkinPoint) => Material);

interface PartTraits {
  /** The coat, unless given. */
  readonly paint?: Paint;
  /** Repeated on the other side of the animal. */
  readonly paired?: boolean;
  /** No line is drawn between parts of one group. The skull is in "head" and the torso in "torso". */
  readonly group?: string;
  readonly adultOnly?: boolean;
  /** For a part of the face, such as a tongue or the white of an eye. */
  readonly awakeOnly?: boolean;
}

export interface Ellipsoid extends PartTraits, Turn {
  readonly at: Vector;
  readonly radii: Vector;
  /** Degrees that it rocks to each side as the animal moves. */
  readonly flap?: number;
  /** Degrees that it rows forward and back. */
  readonly sweep?: number;
  /** The joint that it flaps and sweeps about. By default, its own middle. */
  readonly hinge?: Vector;
}

/** A tapering curve that is drawn toward `bend`, then toward `curl`, without touching them. */
export interface Tube extends PartTraits {
  readonly from: Vector;
  readonly bend?: Vector;
  readonly curl?: Vector;
  readonly to: Vector;
  readonly radius: readonly [start: number, end: number];
  /** How far its end swings as the animal moves. */
  readonly sway?: number;
  /** How far it strays from its curve at each share of its length and of the loop, as coils and waves do. */
  readonly wind?: (along: number, phase: number) => Vector;
  /** The share of its length that keeps the first radius. */
  readonly taperFrom?: number;
}

export type Part = Ellipsoid | Tube;

export interface Foot {
  readonly radii: Vector;
  readonly paint: Paint;
}

/** A left and a right leg, which reach from the hip to the ground. */
export interface LegPair {
  /** From the middle of the torso. */
  readonly hip: Vector;
  readonly radius: Tube["radius"];
  readonly paint?: Paint;
  readonly foot?: Foot;
  /** How much wider than the hips the feet stand. */
  readonly splay?: number;
  /** How far the knee sticks out from a straight leg. */
  readonly knee?: Vector;
}

export interface Neck {
  /** From the middle of the torso. */
  readonly from: Vector;
  readonly radius: Tube["radius"];
  readonly paint?: Paint;
  /** The depth of its S-curve. */
  readonly bow?: number;
  readonly mane?: Paint;
}

export interface Eyes {
  /** In head units. By default, on the front of the skull. */
  readonly at?: Vector;
  readonly small?: boolean;
  /** A ring round the pupil, for a stare or for an eye that would vanish in dark fur. */
  readonly iris?: Material;
}

/** Changes to a portrait's framing, for a species that is known by more than its head. */
export interface Framing {
  /** The side of the picture, in head units. */
  readonly span?: number;
  /** From the middle of the skull to the middle of the picture, in head units. Needs a `span`. */
  readonly center?: readonly [right: number, up: number];
  /** Degrees from profile toward the viewer. */
  readonly yaw?: number;
}

export type Animation = "idle" | "walk" | "eat" | "sleep";
export type Gait = "walk" | "hop" | "waddle" | "crawl" | "slither" | "flop" | "swim" | "fly";
export type Diet = "leaves" | "meat" | "fish" | "seeds" | "fruit";

/** What every species states, whatever its body plan. Lengths are in its own pixels, before `scale`, unless noted. */
export interface Appearance {
  readonly colors: { readonly coat: string } & Partial<Readonly<Record<Material, string>>>;
  readonly diet: Diet;
  readonly scale?: number;
  readonly gait?: Gait;
  /** Eats with its head up, rather than from the ground. */
  readonly holdsFood?: boolean;
  /** Sleeps with its head sunk in its shoulders, rather than on the ground. */
  readonly tucksHead?: boolean;
  /** Sleeps with its head held up here, from the middle of the torso. */
  readonly dozesAt?: Vector;
  /** Degrees toward the viewer, for an animal that is known by its front rather than its profile. */
  readonly bodyTurn?: number;
  /** Degrees that a flat animal is tipped toward the camera, which would otherwise see only its edge. */
  readonly tilt?: number;
  /** Looks over its shoulder when it faces away. */
  readonly looksBack?: boolean;
  readonly portrait?: Framing;
  /** What changes shape in an animation, such as wings that open or a coil that unwinds. */
  readonly poses?: Partial<Readonly<Record<Animation, Partial<Model>>>>;
  /** For a baby that the usual proportions would not suit. */
  readonly young?: Pick<Appearance, "scale" | "headSize">;
  readonly torso: Vector;
  readonly torsoPitch?: number;
  readonly torsoPaint?: Paint;
  /** The length of one head unit. */
  readonly headSize: number;
  /** Radii in head units. */
  readonly skull?: Vector;
  readonly headPaint?: Paint;
  /** Degrees toward the viewer. A long beak or snout reads better with few. */
  readonly headTurn?: number;
  readonly eyes?: Eyes;
  /** In head units from the middle of the skull, so that a feature fits any head. */
  readonly face: readonly Part[];
  /** From the middle of the torso. */
  readonly body?: readonly Part[];
  /** From the root of the tail. */
  readonly tail?: readonly Part[];
}

export interface Model extends Appearance {
  /** From the ground to the middle of the torso. */
  readonly torsoHeight: number;
  /** From the middle of the torso. */
  readonly headAt: Vector;
  /** From the middle of the torso. By default, on the rump. */
  readonly tailAt?: Vector;
  readonly neck?: Neck;
  readonly legs: readonly LegPair[];
}

export const ROUND_SKULL: Vector = [1, 0.95, 1.05];
