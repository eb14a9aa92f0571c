import { PALE_WOOD, WOOD } from "../drawing/palette.ts";
import { flat, moved, type Part, patch, type Sprite, shadow, solid, sprite } from "../drawing/parts.ts";
import { cylindrical, Tone } from "../drawing/shading.ts";
import { box, dots, oval, union } from "../drawing/shapes.ts";
import { TILE } from "../land/survey.ts";

function post(width: number, height: number): Part[] {
  return [
    solid(box(-width / 2, -height, width, height + 2, 1.8), WOOD, cylindrical),
    patch(box(-width / 2, -height, width, 3, 1.8), PALE_WOOD),
    flat(box(1 - width / 2, 3 - height, width - 1, 1), WOOD[Tone.shadow]),
  ];
}

/** Its outline stops on that of the next post, so the two props may be drawn in either order. */
function eastRails(): Part[] {
  const span = TILE - 8;
  return [
    shadow(box(5, 1, TILE - 8, 3)),
    solid(box(4, -13, span, 3), WOOD),
    solid(box(4, -6, span, 3), WOOD),
    flat(union(box(9, -12, 4, 1), box(19, -5, 5, 1)), WOOD[Tone.shade]),
    flat(dots([5, -12, 26, -12, 5, -5, 26, -5]), WOOD[Tone.shadow]),
  ];
}

/** Seen end on, the rails are one beam, so a short post halfway gives them some height. */
function southRails(): Part[] {
  return [
    shadow(box(3, 3, 4, TILE - 5)),
    solid(box(-1, -10, 3, TILE / 2), WOOD, cylindrical),
    ...moved(0, TILE / 2, post(4, 13)),
    solid(box(-1, TILE / 2 - 7, 3, TILE / 2 - 4), WOOD, cylindrical),
  ];
}

function section(joinsEast: boolean, joinsSouth: boolean): Sprite {
  return sprite(() => [
    shadow(oval(2, 2, 6, 3)),
    ...(joinsEast ? eastRails() : []),
    ...post(6, 17),
    ...(joinsSouth ? southRails() : []),
  ]);
}

const LONE_POST: Sprite = section(false, false);
const EASTWARD: Sprite = section(true, false);
const SOUTHWARD: Sprite = section(false, true);
const CORNER: Sprite = section(true, true);

/** A post with its rails to the east and south. Its other neighbours bring their own. */
export function fence(joinsEast: boolean, joinsSouth: boolean): Sprite {
  if (joinsEast) return joinsSouth ? CORNER : EASTWARD;
  return joinsSouth ? SOUTHWARD : LONE_POST;
}
