import { type Ramp, rampOf } from "../../../ramp.ts";
import { block, pair } from "../../buildings/masonry.ts";
import { GOLD, IRON, LEAF, RED, SNOW, STONE, TEAL } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, shadow, solid } from "../../drawing/parts.ts";
import { coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { spottedEgg } from "../../objects/emblems.ts";
import { SANDSTONE } from "./forms.ts";

const BONE: Ramp = rampOf("#f6ebcf");
const FAR_BONE: Ramp = rampOf("#cdb994");
const EARTH: Ramp = rampOf("#a9744e");

/** The middle of each vertebra and its radius, from the tip of the tail to the neck. */
// biome-ignore format: a table
const SPINE = [
  [46, -57, 1.2], [45, -53, 1.5], [42, -49, 1.8], [38, -46, 2], [33, -44, 2.3], [28, -44, 2.5], [23, -45, 2.7],
  [18, -47, 3], [12, -49, 3], [6, -50, 3], [1, -51, 3], [-4, -52, 3], [-9, -53, 3], [-14, -56, 3], [-17, -60, 3],
  [-19, -65, 3],
] as const;

export function dinosaurSkeleton(): Part[] {
  return [...dig(), ...moved(0, -8, skeleton()), ...barrier()];
}

function dig(): Part[] {
  const fern = [
    exposed(1, merged(mirrored(union(stroke([0, 0, 1, -12], 2.4, 1), stroke([0, 0, 3, -6, 7, -8], 3, 1))), LEAF)),
  ];
  return [
    shadow(box(-43, -26, 91, 32, 6)),
    solid(block(45, -34, 1, 7), STONE, coursed(9, 4)),
    exposed(25, merged(block(42, -31, -6, 5), EARTH, even(Tone.base))),
    flat(dots([-30, -20, -22, -11, -12, -25, 25, -24, 21, -10, -35, -12], 2), EARTH[Tone.shade]),
    shadow(oval(4, -14, 28, 5)),
    ...moved(-36, -24, fern),
    ...moved(36, -25, fern),
    ...moved(-27, -17, spottedEgg(4, TEAL)),
    ...moved(-21, -14, spottedEgg(4, TEAL)),
    solid(oval(32, -13, 4.6, 4), SANDSTONE),
    flat(stencil(29, -16, ".####. #....# #.##.# #.#..# #..##."), EARTH[Tone.shadow]),
  ];
}

function skeleton(): Part[] {
  const ribs = [13, 18, 20, 18, 13].map((length, index) => {
    const [x, y] = [6 - 5 * index, -49 - index];
    return solid(
      stroke([x, y, x + 1.6, y + length * 0.45, x + 0.6, y + length * 0.8, x - 2, y + length], 2.6, 1.6),
      BONE,
    );
  });
  return [
    flat(union(box(-3, -48, 1, 40), box(30, -44, 1, 32)), IRON[Tone.base]),
    ...leg([14, -43, 16, -28, 25, -20, 22, -11], FAR_BONE),
    solid(union(stroke([-15, -48, -22, -45, -26, -48], 2), stroke([-26, -48, -29, -47], 1.4)), FAR_BONE),
    ...ribs,
    ...SPINE.map(([x, y, radius]) =>
      exposed(1, merged(union(oval(x, y, radius), stroke([x, y, x + 1, y - 2 * radius], 2)), BONE)),
    ),
    solid(union(stroke([-14, -48, -17, -39, -23, -39], 2.4), stroke([-26, -41, -23, -39, -25, -36], 1.4)), BONE),
    exposed(2, solid(union(oval(13, -46, 8, 4.4), stroke([14, -44, 20, -36], 3, 2)), BONE, domed)),
    ...leg([12, -43, 4, -27, 12, -16, 8, -6], BONE),
    ...skull(),
  ];
}

function leg(
  [hipX, hipY, kneeX, kneeY, heelX, heelY, x, y]: readonly [
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
  ],
  bone: Ramp,
): Part[] {
  return [
    solid(
      union(
        stroke([heelX, heelY, x, y], 3),
        stroke([x - 8, y, x, y - 1, x - 6, y + 3], 2.2),
        stroke([x, y, x + 3, y + 1], 2),
      ),
      bone,
    ),
    solid(union(stroke([kneeX, kneeY, heelX, heelY], 3.4), oval(heelX, heelY, 2.4)), bone),
    solid(union(stroke([hipX, hipY, kneeX, kneeY], 5, 3.6), oval(hipX, hipY, 3.4), oval(kneeX, kneeY, 3)), bone),
  ];
}

function skull(): Part[] {
  const upperTeeth = [-45, -41, -37, -33, -29].map((x) => stencil(x, -67, "### ##. .#."));
  const lowerTeeth = [0, 1, 2].map((tooth) => stencil(-43 + 4 * tooth, -58 - Math.round(1.4 * tooth), "#. ## ## ##"));
  const cranium = union(box(-47, -77, 24, 10, 4), oval(-26, -74, 9, 9), oval(-28, -81, 4, 3));
  return [
    solid(union(...lowerTeeth, ...upperTeeth), SNOW, even(Tone.light)),
    solid(polygon([-23, -68, -18, -67, -20, -59, -27, -55, -42, -51, -44, -54, -27, -60]), BONE),
    exposed(3, solid(cranium, BONE)),
    flat(union(oval(-27, -76, 2.8, 3.2), box(-44, -74, 2, 2)), BONE[Tone.outline]),
    flat(union(polygon([-39, -71, -33, -75, -32, -70]), box(-22, -75, 2, 5, 1)), BONE[Tone.shadow]),
  ];
}

function barrier(): Part[] {
  const post = [solid(union(block(1, -10, 0), oval(0, -11, 2), block(2, -1, 1)), GOLD, cylindrical)];
  const rope = [solid(stroke([-14, -9, -8, -5.6, 0, -4.4, 8, -5.6, 14, -9], 1.8), RED, even(Tone.base))];
  return [...[-28, 0, 28].flatMap((x) => moved(x, 5, rope)), ...pair(14, 5, post), ...pair(42, 5, post)];
}
