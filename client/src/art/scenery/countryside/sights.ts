import { type Ramp, rampOf } from "../../ramp.ts";
import { flat, moved, type Part, patch, type Sprite, shadow, sprite } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, faceted, Tone } from "../drawing/shading.ts";
import { box, mirrored, oval, polygon, stroke, union, within } from "../drawing/shapes.ts";
import { soft } from "./nature.ts";

// What people have built in the countryside. All are smaller and paler than a zoo's house.

const LIMEWASH = rampOf("#f6ecd6");
const TILES = rampOf("#d47f62");
const SLATES = rampOf("#8290b0");
const THATCH = rampOf("#dcb866");
const TIMBER = rampOf("#ad7f56");
const GRANITE = rampOf("#b5b2b6");
const DOORWAY = TIMBER[Tone.outline];

function cottage(roof: Ramp, wall: Ramp = LIMEWASH): Part[] {
  return [
    shadow(oval(2, 0, 8, 2)),
    soft(box(-5, -5, 10, 5), wall),
    soft(mirrored(polygon([0, -10, 4, -10, 6.5, -5, 0, -5])), roof),
    flat(union(box(-3, -3, 2, 3), box(1, -3, 2, 1)), DOORWAY),
  ];
}

export const COTTAGES: readonly Sprite[] = [TILES, TILES, SLATES, THATCH].map((roof) => sprite(() => cottage(roof)));

export const CABIN = sprite(() => cottage(rampOf("#f4f6fb"), TIMBER));

export const STILT_HUT = sprite(() => [
  flat(mirrored(box(3, -4, 1, 5)), DOORWAY),
  ...moved(0, -4, cottage(THATCH, TIMBER).slice(1)),
]);

export const WINDMILL = sprite(() => [
  shadow(oval(2, 0, 8, 2)),
  soft(mirrored(polygon([0, -14, 3, -14, 5, 0, 0, 0])), LIMEWASH, cylindrical),
  soft(mirrored(polygon([0, -19, 4.5, -14, 0, -14])), TILES),
  flat(box(-1, -4, 2, 4), DOORWAY),
  soft(mirrored(union(stroke([0, -14, 8, -22], 1, 3), stroke([0, -14, 8, -7], 1, 3))), THATCH),
]);

export const LIGHTHOUSE = sprite(() => {
  const tower = mirrored(polygon([0, -18, 2.6, -18, 4.6, 0, 0, 0]));
  return [
    shadow(oval(2, 0, 8, 2)),
    soft(tower, LIMEWASH, cylindrical),
    patch(within(tower, union(box(-5, -14, 10, 3), box(-5, -7, 10, 3))), TILES, cylindrical),
    soft(box(-2, -22, 4, 3), rampOf("#ffe27a")),
    soft(mirrored(polygon([0, -26, 4, -22, 0, -22])), TILES),
  ];
});

export const PYRAMID = sprite(() => {
  const sandstone = rampOf("#e3b672");
  return [
    shadow(polygon([0, 2, 20, -2, 8, -7])),
    soft(polygon([-14, -1, 0, -17, 14, -2, 3, 2]), sandstone, boarded("level", 3)),
    shadow(polygon([0, -17, 14, -2, 3, 2])),
  ];
});

export const TEMPLE = sprite(() => [
  shadow(oval(2, 0, 14, 2.5)),
  ...[11, 8, 5].map((half, storey) => soft(box(-half, -4 - 5 * storey, 2 * half, 4), rampOf("#bdbf9c"))),
  soft(box(-2, -10, 4, 10), LIMEWASH, boarded("level", 2)),
  flat(box(-1, -13, 2, 2), DOORWAY),
]);

export const RUIN = sprite(() => [
  shadow(oval(2, 0, 11, 2)),
  soft(polygon([0, 0, 0, -8, 5, -8, 6, -5, 10, -3, 10, 0]), GRANITE, coursed(4, 3)),
  soft(union(box(-8, -15, 8, 15), box(-8, -17, 2, 2), box(-5, -17, 2, 2), box(-2, -17, 2, 2)), GRANITE, cylindrical),
  flat(union(box(-5, -12, 1, 3), box(-5, -4, 2, 4)), DOORWAY),
]);

export const DOLMEN = sprite(() => [
  shadow(oval(1, 0, 11, 2)),
  soft(mirrored(box(2, -7, 3, 7)), GRANITE),
  soft(box(-7, -10, 14, 3, 1), GRANITE),
  soft(mirrored(polygon([9, 2, 9.5, -4, 12, -3, 12, 2])), GRANITE, faceted),
]);

function dome(wall: Ramp): Part[] {
  return [
    shadow(oval(2, 0, 9, 2)),
    soft(within(oval(0, 0, 8, 9), box(-8, -9, 16, 9)), wall, domed),
    flat(box(-6, -6, 12, 1), wall[Tone.shadow], 120),
    flat(box(-2, -4, 4, 4, 1), DOORWAY),
  ];
}

export const IGLOO = sprite(() => dome(rampOf("#f0f6fd")));
export const YURT = sprite(() => [...dome(LIMEWASH), flat(box(-6, -6, 12, 1), TILES[Tone.base])]);

export const TENT = sprite(() => [
  shadow(oval(2, 0, 10, 2)),
  soft(polygon([-9, 0, -4, -9, 5, -9, 10, 0]), LIMEWASH, faceted),
  flat(polygon([-6.5, 0, -4, -6, -1.5, 0]), DOORWAY),
]);

export const SAILBOAT = sprite(() => [
  flat(box(-8, 1, 16, 1), LIMEWASH[Tone.light], 150),
  soft(polygon([-6, -2, 7, -2, 4, 1, -4, 1]), TILES),
  soft(union(polygon([0, -13, 0, -4, -6, -4]), polygon([1, -11, 6, -4, 1, -4])), LIMEWASH),
]);
