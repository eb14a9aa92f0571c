import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { luminous } from "../../drawing/light.ts";
import { GLOW, GOLD, INK, LEAF, PINK, RED, WHITE } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, shadow, solid } from "../../drawing/parts.ts";
import { coursed, cylindrical, domed, even, Tone } from "../../drawing/shading.ts";
import {
  box,
  dots,
  flipped,
  mirrored,
  oval,
  polygon,
  type Shape,
  stencil,
  stroke,
  union,
  within,
} from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { at, foliage, inTurn, MARBLE, rose } from "./planting.ts";
import { falling, foam, jet, pool, SPRAY } from "./water-parts.ts";

/** A round wall whose rim is centred on `y`. Running water keeps it from freezing. */
function basin(y: number, across: number, down: number, height: number, stone: Ramp): Part[] {
  return [
    solid(union(oval(0, y + height, across, down), box(-across, y, 2 * across, height)), stone, coursed(8, 4)),
    exposed(3, merged(oval(0, y, across, down), stone, even(Tone.light))),
    pool(oval(0, y, across - 4, down - 3), "summer"),
  ];
}

/** A dish on a stem `height` pixels tall, which brims over to the stem's foot. */
function tier(y: number, radius: number, height: number, stone: Ramp, rim: Ramp): Part[] {
  const [foot, waist, depth] = [y + height, Math.max(2, radius / 6), radius * 0.3];
  const stem = mirrored(
    polygon([0, y, waist, y, waist, foot - 9, waist + 2, foot - 6, waist, foot - 3, waist + 4, foot, 0, foot + 2]),
  );
  const spills = [-1, -0.55, 0.55, 1].map(
    (side) => [Math.round(side * radius), side ** 2 < 1 ? depth * 0.8 : 0] as const,
  );
  return [
    solid(stem, stone, cylindrical),
    solid(within(oval(0, y, radius - 1, radius * 0.62), box(-radius, y, 2 * radius, radius)), stone, cylindrical),
    solid(oval(0, y, radius, depth + 1), rim),
    pool(oval(0, y, radius - 2, depth - 0.6), "summer"),
    ...spills.flatMap(([x, drop]) => [
      luminous(falling(stroke([x * 0.92, y + drop, x * 1.08, y + drop + 4, x * 1.12, foot + drop], 2))),
      foam(x * 1.12, foot + drop, 3),
    ]),
  ];
}

function plume(y: number, height: number, reach: number, drop: number): Part[] {
  return [
    ...[-reach, reach].flatMap((x) => jet(0, y, x, y + drop, height * 0.8)),
    merged(stroke([0, y, 0, y - height], 2, 3.4), SPRAY),
    flat(dots([-5, y - height - 1, 4, y - height - 3, -1, y - height - 5]), WHITE),
  ].map(luminous);
}

export function fountain(): Part[] {
  const stone = rampOf("#d4c8bc");
  return [
    shadow(oval(3, -10, 32, 17)),
    ...basin(-18, 30, 17, 6, stone),
    flat(dots([-17, -11, 13, -9, -4, -7], 2), GOLD[Tone.base]),
    ...tier(-39, 16, 21, stone, stone),
    ...tier(-53, 8, 13, stone, stone),
    ...plume(-54, 10, 6, 1),
  ];
}

/** A gilded dolphin that leaps outward, to the left or the right. */
function dolphin(side: number): Part[] {
  const body = stencil(
    -8,
    -20,
    `
    ...##...............
    ...####.#####.......
    ....###########.....
    ....############....
    ...##############...
    ..#################.
    ..##################
    .########.###.......
    .######...##........
    .#####....#.........
    .####...............
    .####...............
    ..###...............
    ..###...............
    ...###..............
    ..#####.............
    .###.###............
    .##...##............`,
  );
  const facing = (shape: Shape): Shape => (side < 0 ? flipped(shape) : shape);
  return [
    solid(oval(-4 * side, -1, 6, 2.6), MARBLE, domed),
    solid(facing(body), GOLD),
    flat(facing(stroke([-4, -9, -1, -13, 7, -13.5], 1.4)), GOLD[Tone.light]),
    flat(facing(box(5, -17, 1, 2)), INK),
  ];
}

export function grandFountain(season: Season): Part[] {
  const urn = (index: number): Part[] => [
    solid(box(-4, -9, 8, 10), MARBLE, cylindrical),
    solid(box(-5, -11, 10, 3, 1), GOLD),
    ...foliage(LEAF, [[0, -15, 6, 4]]),
    ...at(
      [
        [-3, -15],
        [3, -17],
      ],
      (bloom) => rose(inTurn([season === "autumn" ? GOLD : PINK, RED], index + bloom)),
    ),
  ];
  const lamps = [-30, -16, 0, 16, 30].map((x) => oval(x, Math.round(-29 + 28 * Math.sqrt(1 - (x / 44) ** 2)) - 1, 1.8));
  return [
    shadow(oval(3, -24, 48, 31)),
    exposed(3, solid(oval(0, -24, 47, 30), rampOf("#c8bcc4"), coursed(10, 5))),
    ...at(
      [
        [-37, -44],
        [37, -44],
      ],
      urn,
    ),
    ...basin(-33, 44, 27, 7, MARBLE),
    luminous(merged(union(...lamps), GOLD, even(Tone.light))),
    ...basin(-40, 22, 11, 7, MARBLE),
    ...tier(-66, 19, 25, MARBLE, GOLD),
    ...tier(-85, 11, 18, MARBLE, GOLD),
    solid(union(oval(0, -94, 4), mirrored(polygon([0, -92, 1, -92, 4, -85, 0, -84]))), GOLD, domed),
    ...plume(-98, 13, 10, 12),
    ...[-1, 1].flatMap((side) => [
      ...jet(side * 34, -32, side * 37, -27, 2).map(luminous),
      ...moved(side * 22, -17, dolphin(side)),
    ]),
    foam(0, -14, 5),
    ...plume(-15, 9, 7, 1),
    flat(dots([-11, -13, 12, -12, 30, -44, -31, -42]), GLOW),
    ...at(
      [
        [-39, -1],
        [39, -1],
      ],
      urn,
    ),
  ];
}
