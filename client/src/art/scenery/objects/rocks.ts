import { type Ramp, rampOf } from "../../ramp.ts";
import { BARK, LEAF, PALE_WOOD } from "../drawing/palette.ts";
import { flat, groundShadow, merged, type Part, patch, solid } from "../drawing/parts.ts";
import { boarded, cylindrical, domed, faceted, Tone } from "../drawing/shading.ts";
import { box, capOf, dots, oval, polygon, type Shape, stroke, union } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";

function rock(shape: Shape, stone: Ramp, cap?: Ramp): Part[] {
  return [solid(shape, stone, faceted), ...(cap ? [patch(capOf(shape, 5, 1), cap, cylindrical)] : [])];
}

/** `cap` is the snow or the moss on top. */
export function boulders(stone: Ramp, cap?: Ramp): Part[] {
  return [
    groundShadow(14),
    ...rock(polygon([-12, -2, -11, -9, -6, -15, 2, -16, 7, -10, 8, -2, 3, 1, -7, 1]), stone, cap),
    ...rock(polygon([3, 1, 4, -4, 8, -7, 12, -4, 13, 1, 8, 3]), stone),
  ];
}

export function crag(stone: Ramp, cap?: Ramp): Part[] {
  return [
    groundShadow(20),
    ...rock(polygon([2, -1, 5, -20, 11, -26, 16, -17, 19, -2, 12, 1]), stone, cap),
    ...rock(polygon([-15, -1, -12, -18, -8, -23, -5, -37, 0, -40, 5, -29, 9, -2, -2, 2]), stone, cap),
    flat(stroke([-6, -20, -4, -14, -7, -8], 1), stone[Tone.shade]),
    ...rock(polygon([-19, 1, -17, -6, -11, -9, -6, -4, -6, 2, -12, 4]), stone),
  ];
}

export function standingStone(stone: Ramp): Part[] {
  return [
    groundShadow(12),
    ...rock(polygon([-8, 0, -8, -22, -5, -33, 2, -35, 7, -27, 9, 0, 0, 2]), stone, rampOf("#8fa862")),
    flat(stroke([-1, -17, 2, -19, -1, -23, -5, -19, -3, -13, 3, -13], 1.2), stone[Tone.shadow]),
  ];
}

/** Shards of ice or of salt. */
export function crystals(mineral: Ramp, height: number): Part[] {
  const shard = (x: number, y: number, lean: number, share: number): Part => {
    const tip = y - height * share;
    const half = 2 + (height * share) / 9;
    const corners = [x - half, y, x - half + lean, tip + half * 1.5, x + lean, tip];
    return merged(polygon([...corners, x + half + lean, tip + half * 1.5, x + half, y, x, y + 2]), mineral, faceted);
  };
  return [
    groundShadow(6 + height / 3),
    shard(0, -1, 0, 1),
    shard(-height / 4, 0, -3, 0.62),
    shard(height / 4, 1, 3, 0.5),
  ];
}

export function termiteMound(): Part[] {
  const clay = rampOf("#c98352");
  return [
    groundShadow(13),
    merged(stroke([6, -3, 7, -17], 9, 4), clay, cylindrical),
    merged(polygon([-11, 0, -7, -10, -5, -26, -2, -31, 1, -27, 3, -14, 7, 0, -2, 2]), clay, cylindrical),
    flat(dots([-4, -20, -1, -12, -6, -6], 2), clay[Tone.shadow]),
  ];
}

export function fallenLog(wood: Ramp = BARK): Part[] {
  return [
    groundShadow(15),
    exposed(3, solid(union(box(-13, -9, 24, 10, 3), stroke([-3, -8, -6, -13], 3)), wood, boarded("level", 4))),
    solid(oval(10, -4, 4, 5), PALE_WOOD, domed),
    flat(box(9, -6, 2, 4), PALE_WOOD[Tone.shadow]),
    patch(box(-1, -9, 6, 3, 1), LEAF),
  ];
}
