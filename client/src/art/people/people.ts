import type { Facing } from "../animals/sprites.ts";
import type { Bitmap } from "../bitmap.ts";
import { assemble } from "../scenery/drawing/parts.ts";
import { EASTWARD, WESTWARD } from "./brush.ts";
import { partsOf } from "./figure.ts";
import { KEEPER, type Person, VISITORS } from "./looks.ts";
import { GESTURES, SIT, STAND, WALK } from "./stances.ts";

export type Pose = "stand" | "walk" | "act";

/** Visitors also have pastimes at the decorations. */
export type VisitorPose = Pose | "sit" | "photograph";

export const POSE_FRAMES: Record<VisitorPose, number> = {
  stand: STAND.length,
  walk: WALK.length,
  act: GESTURES.cheer.length,
  sit: SIT.length,
  photograph: GESTURES.photo.length,
};

export const VISITOR_LOOKS: number = VISITORS.length;

/** Anchored on the ground between the feet, or on the seat, and drawn afresh on every call. Looks and frames wrap round. */
export function drawVisitor(look: number, pose: VisitorPose, facing: Facing, frame: number): Bitmap {
  return drawPerson(wrapped(VISITORS, look, "look"), pose, facing, frame);
}

/** Anchored like a visitor. The keeper's "act" is sweeping. */
export function drawKeeper(pose: VisitorPose, facing: Facing, frame: number): Bitmap {
  return drawPerson(KEEPER, pose, facing, frame);
}

function drawPerson(person: Person, pose: VisitorPose, facing: Facing, frame: number): Bitmap {
  if (pose === "photograph") return drawPerson({ ...person, gesture: "photo" }, "act", facing, frame);
  const loop = { stand: STAND, walk: WALK, sit: SIT, act: GESTURES[person.gesture] }[pose];
  return assemble(
    partsOf({
      person,
      stance: wrapped(loop, frame, "frame"),
      brush: facing === "se" || facing === "ne" ? EASTWARD : WESTWARD,
      facesAway: facing === "ne" || facing === "nw",
      isActing: pose === "act",
    }),
  );
}

function wrapped<Item>(items: readonly Item[], index: number, noun: string): Item {
  const item = index < 0 ? undefined : items[index % items.length];
  if (item === undefined) throw new RangeError(`There is no ${noun} ${index}`);
  return item;
}

/** Every frame of a pose. Any number stands for one of the visitors' looks. */
export function drawPersonLoop(look: number | "keeper", pose: VisitorPose, facing: Facing): Bitmap[] {
  return Array.from({ length: POSE_FRAMES[pose] }, (_, frame) =>
    look === "keeper" ? drawKeeper(pose, facing, frame) : drawVisitor(look % VISITOR_LOOKS, pose, facing, frame),
  );
}
