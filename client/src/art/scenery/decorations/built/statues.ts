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
import { alongFront, COPPER, drum, glint, MARBLE, pedestal, plaque, SANDSTONE, shrub } from "./forms.ts";
import { madeOf, sculpture } from "./sculpture.ts";

const BRONZE: Ramp = rampOf("#b9793f");
const LAPIS: Ramp = rampOf("#44509e");
/** Polished metal runs from deep amber to near white, which is more contrast than `rampOf` gives. */
const BULLION: Ramp = [rgbOf("#6b3410"), rgbOf("#c4701a"), rgbOf("#eda321"), rgbOf("#ffd43b"), rgbOf("#fff6b8")];
const OLD_GOLD: Ramp = [BULLION[0], rgbOf("#a85a14"), BULLION[1], BULLION[2], BULLION[3]];

export function penguinStatue(): Part[] {
  const metal = madeOf(rampOf("#3f9c8c"), {
    belly: rampOf("#a5e3d0"),
    white: rampOf("#a5e3d0"),
    accent: GOLD,
    dark: IRON,
  });
  return [
    groundShadow(13),
    ...pedestal(10, 12, 5, STONE),
    ...plaque(4, -6),
    ...moved(0, -12, [exposed(2, sculpture(penguin, metal, { zoom: 1.2, yaw: 45 }))]),
  ];
}

export function lionStatue(): Part[] {
  const stone = madeOf(MARBLE, { marking: rampOf("#b9b2bc"), dark: rampOf("#77718a") });
  return [
    groundShadow(16),
    ...pedestal(14, 13, 7, SANDSTONE),
    ...plaque(5, -6),
    ...moved(-2, -13, [exposed(2, sculpture(lion, stone, { zoom: 0.92, yaw: 42 }))]),
  ];
}

export function elephantStatue(): Part[] {
  const metal = madeOf(BRONZE, { horn: GOLD, pink: COPPER, marking: rampOf("#8a5630"), dark: BARK });
  return [
    shadow(box(-27, -20, 60, 26, 5)),
    ...pedestal(28, 20, 18, STONE),
    ...plaque(8, -7),
    ...moved(-5, -22, [exposed(3, sculpture(elephant, metal, { zoom: 1.5, yaw: 32, animation: "walk" }))]),
    ...moved(-15, -14, [exposed(2, sculpture(elephant, metal, { zoom: 1, yaw: 25, baby: true }))]),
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
    ...moved(-3, -30, [
      shadow(oval(3, 0, 15, 4)),
      exposed(1, luminous(sculpture(giraffe, gold, { zoom: 1.6, yaw: 28, animation: "walk" }))),
    ]),
    glint(-14, -72),
    glint(25, -80),
    glint(3, -102),
    glint(17, -48),
  ];
}
