import { babyOf } from "./baby.ts";
import { mealOf } from "./meal.ts";
import { type Animation, type Eyes, type LegPair, type Model, type Part, ROUND_SKULL } from "./model.ts";
import { type Moment, mouthOf, type Stance, stanceOf } from "./motion.ts";
import { type Solid, solidsOf } from "./solids.ts";
import {
  add,
  between,
  directionIn,
  FULL_TURN,
  mirrored,
  nested,
  normalize,
  ORIGIN,
  pointIn,
  type Space,
  stretch,
  times,
  type Vector,
  WORLD,
} from "./space.ts";

export interface PosedEye extends Omit<Eyes, "at"> {
  readonly center: Vector;
  readonly gaze: Vector;
  readonly shut: boolean;
}

/** An animal at one moment, in camera space. */
export interface Figure {
  readonly head: readonly Solid[];
  readonly body: readonly Solid[];
  readonly eyes: readonly PosedEye[];
  /** Pixels of the image for each of the animal's own. */
  readonly zoom: number;
  readonly headCenter: Vector;
  /** Pixels of the image for each head unit. */
  readonly headRadius: number;
}

const DEFAULT_HEAD_TURN = 18;
const EYE_DIRECTION: Vector = normalize([0.8, 0.14, 0.54]);
const GAZE: Vector = normalize([0.72, 0.1, 0.68]);
const LOOKING_BACK_TURN = 88;
/** A sleeper lies more side-on, to show its length, and turns its face further, to show its shut eyes. */
const SLEEPING_BODY_TURN = -10;
const SLEEPING_HEAD_TURN = 14;
/** An animal that is turned further than this goes sideways, and has no length to show. */
const SIDLING_FROM = 30;
const VIGOR: Readonly<Record<Animation, number>> = { idle: 1, walk: 1.5, eat: 1, sleep: 0 };
const STEP_HEIGHT = 2.4;
const MANE_RADIUS = [1.4, 1.7] as const;

export function pose(species: Model, baby: boolean, moment: Moment, camera: Space): Figure {
  const adult: Model = { ...species, ...species.poses?.[moment.animation] };
  const model = baby ? babyOf(adult) : adult;
  const { bodyYaw, headYaw } = turnsOf(model, moment);
  const level = nested(camera, ORIGIN, { yaw: bodyYaw }, model.scale ?? 1);
  const ground = seenFrom(nested(WORLD, ORIGIN, { roll: model.tilt }), level);
  const stance = stanceOf(model, moment, 1 / (ground.scale * ground.up[1]));
  const headTurn = { pitch: stance.headPitch, yaw: headYaw, roll: stance.headRoll };
  // The head of a tipped animal stays level, or only its crown would show.
  const head = { ...nested(level, ORIGIN, headTurn, model.headSize), origin: pointIn(ground, stance.headAt) };
  const torso = seenFrom(ground, stance.torso);
  const tailAt = model.tailAt ?? stretch(model.torso, [-0.9, 0.25, 0]);
  const tail = nested(nested(torso, tailAt, { pitch: stance.tailPitch }), ORIGIN, { yaw: stance.tailYaw });
  const mouth = pointIn(nested(WORLD, stance.headAt, headTurn, model.headSize), mouthOf(model));

  const skull: Part = { at: ORIGIN, radii: model.skull ?? ROUND_SKULL, paint: model.headPaint, group: "head" };
  const trunk: Part = { at: ORIGIN, radii: model.torso, pitch: model.torsoPitch, paint: model.torsoPaint };
  const limbs = [...neckOf(model, stance), ...model.legs.flatMap((_, pair) => legsOf(model, pair, stance, moment))];
  const face = model.face.filter((part) => !part.awakeOnly || moment.animation !== "sleep");
  const beat = { phase: moment.phase, vigor: VIGOR[moment.animation] };
  return {
    head: solidsOf([skull, ...face], head, "head", beat),
    body: [
      ...solidsOf([{ ...trunk, group: "torso" }, ...(model.body ?? [])], torso, "body", beat),
      ...solidsOf(model.tail ?? [], tail, "tail", beat),
      ...solidsOf(limbs, ground, "limb", beat),
      ...(moment.animation === "eat" ? mealOf(model, ground, mouth, beat) : []),
    ],
    eyes: [head, mirrored(head)].map((side) => eyeOf(model, side, moment)),
    zoom: ground.scale,
    headCenter: head.origin,
    headRadius: head.scale,
  };
}

/** Few animals that face away look back, which would show their ears, hood or frill edge-on. */
function turnsOf(model: Model, { animation, viewerSide, facesAway }: Moment): { bodyYaw: number; headYaw: number } {
  const { bodyTurn = 0, headTurn = DEFAULT_HEAD_TURN, looksBack } = model;
  if (facesAway)
    return { bodyYaw: -viewerSide * bodyTurn, headYaw: looksBack ? viewerSide * (LOOKING_BACK_TURN + bodyTurn) : 0 };
  if (animation !== "sleep" || bodyTurn > SIDLING_FROM)
    return { bodyYaw: viewerSide * bodyTurn, headYaw: viewerSide * headTurn };
  return { bodyYaw: viewerSide * SLEEPING_BODY_TURN, headYaw: viewerSide * (headTurn + bodyTurn + SLEEPING_HEAD_TURN) };
}

function seenFrom(parent: Space, space: Space): Space {
  return {
    origin: pointIn(parent, space.origin),
    forward: directionIn(parent, space.forward),
    up: directionIn(parent, space.up),
    side: directionIn(parent, space.side),
    scale: parent.scale * space.scale,
  };
}

function neckOf({ neck, headAt, headSize }: Model, stance: Stance): Part[] {
  if (!neck) return [];
  const from = pointIn(stance.torso, neck.from);
  const to = stance.headAt;
  // A lowered neck straightens out.
  const bow = ((neck.bow ?? 0) * Math.max(0, to[1] - from[1])) / Math.max(1, headAt[1] - neck.from[1]);
  const bend = add(between(from, to, 1 / 3), [bow, 0, 0]);
  const curl = add(between(from, to, 2 / 3), [-bow, 0, 0]);
  const throat: Part = { from, bend, curl, to, radius: neck.radius, paint: neck.paint, group: "torso" };
  if (!neck.mane) return [throat];
  const nape = normalize([from[1] - to[1], to[0] - from[0], 0]);
  const crest = { from: add(from, times(nape, neck.radius[0])), to: add(to, times(nape, headSize)) };
  return [throat, { ...crest, radius: MANE_RADIUS, paint: neck.mane }];
}

function legsOf(model: Model, pairIndex: number, stance: Stance, moment: Moment): Part[] {
  const pair = model.legs[pairIndex];
  if (!pair) return [];
  return [1, -1].flatMap((side): Part[] => {
    const group = `leg:${pairIndex}:${side}`;
    if (moment.animation === "sleep") return model.legs.length > 1 ? [foldedLeg(pair, side, group)] : [];

    // Hoppers move both sides together; the others move diagonal legs together.
    const lag = model.gait === "hop" ? pairIndex / 2 : pairIndex / 2 + side / 4;
    const angle = (moment.phase + lag) * FULL_TURN;
    const effort = moment.animation === "walk" ? 1 : 0;
    const stride = effort * Math.min(4.2, 1.5 + 0.22 * (model.torsoHeight + pair.hip[1]));
    const lift = effort * STEP_HEIGHT * Math.max(0, Math.cos(angle)) + (stance.leap ?? 0);
    const width = side * (pair.hip[2] + (pair.splay ?? 0));
    const to: Vector = [pair.hip[0] + stride * Math.sin(angle), 0.8 * pair.radius[1] + lift, width];
    const from = pointIn(stance.torso, stretch(pair.hip, [1, 1, side]));
    const bend = add(between(from, to, 0.5), stretch(pair.knee ?? ORIGIN, [1, 1, side]));
    const leg: Part = { from, bend, to, radius: pair.radius, paint: pair.paint, group };
    return pair.foot ? [leg, { ...pair.foot, at: add(to, [0.3 * pair.foot.radii[0], -0.2, 0]), group }] : [leg];
  });
}

function foldedLeg({ hip, radius, paint }: LegPair, side: number, group: string): Part {
  const width = side * (hip[2] + 1.5);
  return { from: [hip[0] - 1, radius[0], width], to: [hip[0] + 3.5, radius[1], width + side], radius, paint, group };
}

function eyeOf(model: Model, head: Space, moment: Moment): PosedEye {
  const { at = stretch(EYE_DIRECTION, model.skull ?? ROUND_SKULL), ...style } = model.eyes ?? {};
  return { ...style, center: pointIn(head, at), gaze: directionIn(head, GAZE), shut: moment.animation === "sleep" };
}
