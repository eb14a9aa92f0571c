import type { Appearance, Foot, LegPair, Model, Paint, Part } from "../rig/model.ts";
import { nested, ORIGIN, pointIn, stretch, type Vector, WORLD } from "../rig/space.ts";
import { paw } from "./body.ts";

/** A body plan works out the skeleton from these few proportions. */
export interface Build extends Appearance {
  /** From the ground to the belly. */
  readonly legLength: number;
  readonly legRadius: number;
  readonly legPaint?: Paint;
  readonly foot?: Foot;
  /** From the middle of the torso. */
  readonly headAt: Vector;
  /** Without one, the head sits straight on the shoulders. */
  readonly neckRadius?: number;
  readonly neckPaint?: Paint;
  readonly neckBow?: number;
  readonly mane?: Paint;
}

/** What the species of one family have in common. */
export type FamilyBuild<Kind extends Build = Build> = Omit<Kind, "colors" | "face">;

export interface QuadrupedBuild extends Build {
  /** How far the feet stand out from the hips, as a reptile's do. */
  readonly splay?: number;
}

export function quadruped(build: QuadrupedBuild): Model {
  const { torso, legRadius, legPaint, foot, splay } = build;
  const legsAt = (share: number): LegPair => ({
    hip: stretch(torso, [share, -0.3, splay ? 0.8 : 0.56]),
    radius: [legRadius, 0.74 * legRadius],
    paint: legPaint,
    foot,
    splay,
  });
  return { ...spineOf(build), legs: [legsAt(0.58), legsAt(-0.6)] };
}

export interface SitterBuild extends Build {
  /** Held in the forepaws, and put away to eat and to sleep. */
  readonly prop?: readonly Part[];
}

/** Sits up on its haunches with its forepaws free, like a squirrel or a kangaroo. */
export function sitter(build: SitterBuild): Model {
  const { torso, legRadius, legPaint, foot = paw(1.8), body = [], prop = [] } = build;
  const arms: Part = {
    from: stretch(torso, [0.35, 0.35, 0.8]),
    bend: stretch(torso, [0.95, -0.05, 0.9]),
    to: stretch(torso, [1.2, 0, 0.5]),
    radius: [0.55 * legRadius, 0.42 * legRadius],
    paint: legPaint,
    paired: true,
  };
  return {
    holdsFood: true,
    bodyTurn: 10,
    tucksHead: true,
    ...spineOf(build),
    body: [arms, ...body, ...prop],
    // It sleeps on its front, with its arms out of sight beneath it.
    poses: { eat: { body: [arms, ...body] }, sleep: { body }, ...build.poses },
    tailAt: stretch(torso, [-0.75, -0.55, 0]),
    legs: [{ hip: stretch(torso, [-0.1, -0.6, 0.68]), radius: [legRadius, 0.45 * legRadius], paint: legPaint, foot }],
  };
}

export interface BirdBuild extends Build {
  readonly wingPaint?: Paint;
  /** As shares of the torso's radii. */
  readonly wing?: Vector;
  /** Degrees that the wings are held out from the flanks. */
  readonly wingSpread?: number;
}

export function bird(build: BirdBuild): Model {
  const { torso, torsoPitch = 0, legLength, legRadius, legPaint = "accent", wingPaint = "marking" } = build;
  const { wing = [0.82, 0.68, 0.36], wingSpread = 0 } = build;
  const wings: Part = {
    at: stretch(torso, [-0.2, 0.05, 0.82 + wingSpread / 70]),
    radii: stretch(torso, wing),
    roll: -wingSpread,
    pitch: torsoPitch + 8,
    paint: wingPaint,
    flap: 6,
    paired: true,
  };
  const legs: LegPair = {
    hip: stretch(torso, [0.05, -0.7, 0.45]),
    radius: [legRadius, 0.9 * legRadius],
    paint: legPaint,
    // A bird's visible joint is its ankle, which bends backward.
    knee: [-0.2 * legLength, 0, 0],
    foot: build.foot ?? { radii: [2.1, 0.8, 1.4], paint: legPaint },
  };
  return {
    tucksHead: true,
    headTurn: 6,
    ...spineOf(build),
    body: [wings, ...(build.body ?? [])],
    tailAt: pointIn(nested(WORLD, ORIGIN, { pitch: 0.6 * torsoPitch }), [-0.85 * torso[0], 0, 0]),
    legs: [legs],
  };
}

function spineOf(build: Build): Omit<Model, "legs"> {
  const { torso, legLength, neckRadius, neckPaint, neckBow, mane } = build;
  const spine = { ...build, torsoHeight: legLength + torso[1] };
  if (neckRadius === undefined) return spine;
  const from = stretch(torso, [0.6, 0.2, 0]);
  return { ...spine, neck: { from, radius: [neckRadius, 0.75 * neckRadius], paint: neckPaint, bow: neckBow, mane } };
}
