import { PALE_WOOD, WOOD } from "../drawing/palette.ts";
import { flat, merged, type Part, patch, type Sprite, shadow, solid, sprite } from "../drawing/parts.ts";
import { cylindrical, Tone } from "../drawing/shading.ts";
import { box, dots, oval, union } from "../drawing/shapes.ts";
import { TILE } from "../land/survey.ts";

function post(): Part[] {
  return [
    solid(box(-3, -18, 6, 20, 1.8), WOOD, cylindrical),
    patch(box(-3, -18, 6, 3, 1.8), PALE_WOOD),
    flat(box(-2, -15, 5, 1), WOOD[Tone.shadow]),
  ];
}

/** Its outline stops on that of the next post, so the two props may be drawn in either order. */
function eastRails(): Part[] {
  const span = TILE - 8;
  return [
    shadow(box(5, 1, span, 3)),
    solid(box(4, -14, span, 3), WOOD),
    solid(box(4, -5, span, 3), WOOD),
    flat(union(box(9, -13, 4, 1), box(19, -4, 5, 1)), WOOD[Tone.shade]),
    flat(dots([5, -13, 26, -13, 5, -4, 26, -4]), WOOD[Tone.shadow]),
  ];
}

/** Seen from above, the rails are one beam that runs behind the next post. */
function southRails(): Part[] {
  return [shadow(box(3, 4, 3, TILE - 4)), merged(box(-1, -9, 3, TILE - 8), WOOD)];
}

function section(joinsEast: boolean, joinsSouth: boolean): Sprite {
  return sprite(() => [
    shadow(oval(2, 2, 6, 3)),
    ...(joinsEast ? eastRails() : []),
    ...post(),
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
