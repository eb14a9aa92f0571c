import type { Model } from "../../../animals/rig/model.ts";
import { penguin } from "../../../animals/species/birds.ts";
import { lion } from "../../../animals/species/cats.ts";
import { elephant } from "../../../animals/species/giants.ts";
import { giraffe } from "../../../animals/species/horses.ts";
import { type Ramp, rampOf, rgbOf } from "../../../ramp.ts";
import { pair } from "../../buildings/masonry.ts";
import { luminous } from "../../drawing/light.ts";
import { BARK, GOLD, IRON, RED, STONE, TEAL } from "../../drawing/palette.ts";
import { groundShadow, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { cylindrical, even, Tone } from "../../drawing/shading.ts";
import { box, oval, stencil } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { alongFront, drum, glint, MARBLE, pedestal, plaque, SANDSTONE, shrub } from "./forms.ts";
import { madeOf, sculpture } from "./sculpture.ts";

const LAPIS: Ramp = rampOf("#44509e");
/** Polished metal runs from deep amber to near white, which is more contrast than `rampOf` gives. */
const BULLION: Ramp = [rgbOf("#6b3410"), rgbOf("#c4701a"), rgbOf("#eda321"), rgbOf("#ffd43b"), rgbOf("#fff6b8")];
const BRONZE: Ramp = [rgbOf("#38201a"), rgbOf("#6b4028"), rgbOf("#96602f"), rgbOf("#bd8440"), rgbOf("#f0c87c")];
const OLD_GOLD: Ramp = [BULLION[0], rgbOf("#a85a14"), BULLION[1], BULLION[2], BULLION[3]];

/** The trunk is the first part of an elephant's face. */
const TRUMPETING: Model = {
  ...elephant,
  face: [
    {
      from: [0.7, -0.15, 0],
      bend: [2.3, -0.7, 0],
      curl: [1.3, 1.5, 0],
      to: [2.1, 1.9, 0],
      radius: [0.42, 0.22],
      group: "head",
    },
    ...elephant.face.slice(1),
  ],
};

export function penguinStatue(): Part[] {
  const metal = madeOf(rampOf("#2f7078"), {
    belly: rampOf("#d2f2e4"),
    white: rampOf("#d2f2e4"),
    accent: GOLD,
    dark: IRON,
  });
  return [
    groundShadow(13),
    ...pedestal(10, 17, 5, STONE),
    ...plaque(4, -11),
    ...moved(1, -17, [exposed(2, sculpture(penguin, metal, { zoom: 1.25, yaw: 30 }))]),
  ];
}

export function lionStatue(): Part[] {
  const stone = madeOf(MARBLE, { marking: rampOf("#a59cae"), dark: rampOf("#77718a") });
  return [
    groundShadow(16),
    ...pedestal(14, 18, 7, SANDSTONE),
    ...plaque(6, -11),
    ...moved(-2, -18, [exposed(2, sculpture(lion, stone, { zoom: 0.92, yaw: 42 }))]),
  ];
}

export function elephantStatue(): Part[] {
  const metal = madeOf(BRONZE, { horn: MARBLE, pink: rampOf("#8a5630"), dark: BARK });
  return [
    shadow(box(-27, -20, 60, 26, 5)),
    ...pedestal(28, 23, 16, MARBLE),
    ...plaque(9, -11),
    ...moved(-3, -23, [exposed(3, sculpture(TRUMPETING, metal, { zoom: 1.25, yaw: 26 }))]),
    ...pair(25, 4, shrub(5, RED)),
  ];
}

export function goldenGiraffe(): Part[] {
  const gold = madeOf(BULLION, { marking: OLD_GOLD, pink: OLD_GOLD, dark: BARK });
  const gems = alongFront(5, 20, 8).flatMap(([x, y], index) =>
    moved(x, y - 21, [luminous(merged(stencil(-2, -2, ".##. #### #### .##."), index % 2 ? TEAL : RED))]),
  );
  return [
    shadow(oval(3, -7, 31, 14)),
    solid(drum(30, 12, -10, -6), MARBLE, cylindrical),
    exposed(22, patch(oval(0, -10, 30, 12), MARBLE, even(Tone.light))),
    solid(drum(23, 9, -15, -12), BULLION, cylindrical),
    solid(drum(21, 8, -26, -15), LAPIS, cylindrical),
    ...gems,
    solid(drum(23, 9, -30, -28), BULLION, cylindrical),
    exposed(14, patch(oval(0, -30, 21, 7.6), MARBLE, even(Tone.light))),
    ...moved(-1, -31, [
      shadow(oval(3, 0, 15, 4)),
      exposed(1, luminous(sculpture(giraffe, gold, { zoom: 1.5, yaw: 32 }))),
    ]),
    glint(-17, -76),
    glint(24, -76),
    glint(1, -98),
    glint(17, -48),
  ];
}
