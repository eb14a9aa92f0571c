import { type Ramp, rampOf } from "../../ramp.ts";
import { BARK, DARK_LEAF, LEAF, SNOW, WOOD, YOUNG_LEAF } from "../drawing/palette.ts";
import { flat, groundShadow, merged, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, cylindrical, dimmed, domed, fibrous, leafy, Tone } from "../drawing/shading.ts";
import { blob, box, capOf, dots, mirrored, oval, polygon, stroke, union, within } from "../drawing/shapes.ts";

export function broadleaf(leaves: Ramp, fruit?: Ramp): Part[] {
  const trunk = mirrored(polygon([0, -30, 4, -30, 3, -8, 4, -3, 8, 1, 3, 0, 0, 2]));
  return [
    groundShadow(22),
    solid(trunk, BARK, cylindrical),
    shadow(within(oval(0, -22, 10, 9), trunk)),
    merged(blob(0, -32, 21, 12), leaves, dimmed(leafy)),
    merged(blob(1, -50, 15, 12), leaves, leafy),
    merged(blob(14, -37, 11, 10), leaves, leafy),
    merged(blob(-14, -38, 11, 10), leaves, leafy),
    merged(blob(-1, -33, 11, 9), leaves, leafy),
    ...(fruit ? [merged(dots([-17, -38, -6, -53, 8, -49, 15, -35, -3, -31, -10, -44], 2), fruit)] : []),
  ];
}

/** Slender and white-barked: a birch, or a gum tree in grey-green. */
export function paleTree(leaves: Ramp): Part[] {
  const bark = rampOf("#eee4d6");
  return [
    groundShadow(15),
    solid(union(stroke([0, -1, -1, -16, -5, -38], 6, 3), stroke([-1, -16, 9, -32], 3)), bark, cylindrical),
    flat(union(box(-3, -6, 3, 1), box(0, -11, 2, 1), box(-3, -18, 2, 1)), bark[Tone.outline], 170),
    merged(blob(-2, -48, 11, 9), leaves, leafy),
    merged(blob(10, -36, 9, 7), leaves, leafy),
    merged(blob(-9, -35, 9, 8), leaves, leafy),
  ];
}

export function conifer(needles: Ramp, tiers: number, isSnowy = false): Part[] {
  const boughs = Array.from({ length: tiers }, (_, tier): Part[] => {
    const hem = -8 - 11 * tier;
    const reach = 4 + 4 * (tiers - tier);
    const peak = hem - 19;
    const slope = [0, peak, 1, peak, reach * 0.5, hem - 9, reach, hem - 2];
    const fringe = [reach * 0.62, hem - 2, reach * 0.55, hem + 1, reach * 0.25, hem - 1, 0, hem + 2];
    const bough = mirrored(polygon([...slope, ...fringe]));
    return [merged(bough, needles, fibrous), ...(isSnowy ? [patch(capOf(bough, 7, 1), SNOW, cylindrical)] : [])];
  });
  return [groundShadow(4 + 4 * tiers), solid(box(-3, -10, 6, 11, 1), BARK, dimmed(cylindrical)), ...boughs.flat()];
}

export function acacia(): Part[] {
  const leaves = rampOf("#8aab3e");
  const branches = [stroke([0, -1, 1, -16, -9, -30, -11, -40], 6, 2), stroke([1, -16, 11, -27, 14, -34], 4, 2)];
  return [
    groundShadow(22),
    solid(union(...branches, stroke([-5, -25, 2, -42], 2)), BARK, cylindrical),
    merged(blob(-2, -47, 16, 5), leaves, leafy),
    merged(blob(-12, -41, 14, 5), leaves, leafy),
    merged(blob(14, -36, 12, 4), leaves, leafy),
  ];
}

export function baobab(): Part[] {
  const trunk = mirrored(polygon([0, -30, 5, -30, 8, -14, 8, -4, 10, 0, 0, 2]));
  const branches = [mirrored(stroke([3, -28, 13, -37], 5, 2)), stroke([0, -28, 0, -42], 4, 2)];
  return [
    groundShadow(16),
    solid(union(trunk, ...branches), rampOf("#b08462"), cylindrical),
    merged(blob(0, -44, 9, 4), YOUNG_LEAF, leafy),
    merged(blob(-13, -39, 7, 3), YOUNG_LEAF, leafy),
    merged(blob(13, -39, 7, 3), YOUNG_LEAF, leafy),
  ];
}

export function palm(leaves: Ramp): Part[] {
  const fronds = [
    [4, -42, -4, -52, -13, -53],
    [4, -42, 11, -52, 20, -52],
    [4, -42, -8, -46, -16, -42, -20, -36],
    [4, -42, 16, -45, 23, -41, 26, -34],
    [4, -42, -4, -39, -9, -30],
    [4, -42, 12, -38, 15, -29],
  ];
  return [
    groundShadow(16),
    solid(stroke([0, -2, -1, -16, 1, -30, 4, -40], 7, 4), WOOD, boarded("level", 4)),
    ...fronds.map((frond) => merged(stroke(frond, 7, 1.5), leaves)),
    solid(oval(2, -37, 2.5), BARK, domed),
    solid(oval(7, -38, 2.5), BARK, domed),
  ];
}

export function willow(): Part[] {
  const leaves = rampOf("#6fae62");
  const curtain = (x: number, top: number, length: number): Part =>
    merged(stroke([x * 0.7, top, x, top + 8, x, top + length], 9, 3), leaves, fibrous);
  return [
    groundShadow(20),
    solid(mirrored(polygon([0, -30, 3, -30, 3, -6, 7, 1, 0, 1])), BARK, dimmed(cylindrical)),
    merged(blob(0, -40, 18, 13), leaves, leafy),
    curtain(-18, -41, 30),
    curtain(18, -41, 29),
    curtain(-10, -39, 23),
    curtain(10, -39, 24),
    merged(blob(-1, -42, 12, 9), leaves, leafy),
  ];
}

export function bamboo(): Part[] {
  const canes = [
    { x: -8, height: 38 },
    { x: 4, height: 44 },
    { x: -2, height: 54 },
  ];
  return [
    groundShadow(12),
    ...canes.map(({ x, height }) => solid(box(x, -height, 4, height + 1), rampOf("#a6cc52"), boarded("level", 8))),
    ...canes.flatMap(({ x, height }) => [
      merged(stroke([x + 1, 6 - height, x - 5, 2 - height, x - 10, 4 - height], 4, 1), LEAF),
      merged(stroke([x + 3, 12 - height, x + 9, 7 - height, x + 14, 9 - height], 4, 1), LEAF),
    ]),
    merged(blob(1, -2, 9, 3), DARK_LEAF, leafy),
  ];
}

export function deadTree(wood: Ramp): Part[] {
  const limbs = union(
    stroke([0, -1, 1, -14, -3, -24, -1, -37], 6, 1.5),
    stroke([1, -14, 9, -21, 11, -31], 4, 1.5),
    stroke([-3, -22, -11, -27, -12, -32], 3, 1.5),
    stroke([8, -20, 15, -22], 2, 1.5),
  );
  return [groundShadow(11), solid(limbs, wood, cylindrical)];
}

/** A broadleaf in winter, with snow along its boughs. */
export function bareTree(wood: Ramp): Part[] {
  const limbs = union(
    mirrored(polygon([0, -24, 3, -24, 3, -8, 4, -3, 8, 1, 3, 0, 0, 2])),
    stroke([0, -22, 1, -38, -2, -50, 0, -60], 6, 1.5),
    stroke([-1, -20, -11, -28, -19, -33, -22, -43], 5, 1.5),
    stroke([1, -24, 11, -30, 19, -36, 21, -46], 5, 1.5),
    stroke([-10, -28, -11, -39, -15, -50], 3, 1.5),
    stroke([10, -30, 10, -42, 14, -53], 3, 1.5),
    stroke([0, -42, -6, -48, -8, -56], 2.6, 1.5),
    stroke([-1, -47, 5, -52, 7, -58], 2.6, 1.5),
  );
  const drifts = [
    oval(-14, -33, 5, 2),
    oval(14, -36, 5, 2),
    oval(-5, -26, 3, 2),
    oval(5, -29, 3, 2),
    oval(-4, -48, 3, 1.6),
  ];
  return [
    groundShadow(17),
    solid(limbs, wood, cylindrical),
    patch(within(capOf(limbs, 2), box(-24, -62, 48, 40)), SNOW),
    patch(union(...drifts, oval(0, 1, 9, 2.4)), SNOW),
  ];
}
