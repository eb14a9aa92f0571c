import { type Ramp, rampOf } from "../../../ramp.ts";
import { BRICK, block, pair } from "../../buildings/masonry.ts";
import { luminous, pane } from "../../drawing/light.ts";
import {
  BARK,
  BLUE,
  GLOW,
  GOLD,
  INK,
  IRON,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  STONE,
  STRAW,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  YOUNG_LEAF,
} from "../../drawing/palette.ts";
import { flat, groundShadow, merged, moved, type Part, patch, solid } from "../../drawing/parts.ts";
import { coursed, cylindrical, domed, even, faceted, Tone } from "../../drawing/shading.ts";
import { box, egg, mirrored, oval, polygon, stencil, stroke, union, without } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { bulb, COPPER, shrub } from "./forms.ts";

const BAMBOO: Ramp = rampOf("#d3b45c");
const BULB_COLORS: readonly Ramp[] = [RED, GOLD, TEAL, PINK, BLUE];

export function torch(): Part[] {
  const flame = stencil(
    -4,
    -43,
    "....#... ...##... ...###.. .#.###.. .######. #######. ######## ######## ######## .######. ..####..",
  );
  return [
    groundShadow(6),
    solid(block(1, -24, 1), BAMBOO),
    merged(union(block(2, -8, -7), block(2, -16, -15)), BAMBOO),
    luminous(solid(flame, ORANGE, even(Tone.base))),
    luminous(flat(egg(0, -35, 2.4, 4), GLOW)),
    solid(mirrored(polygon([0, -32, 5, -32, 4, -26, 1, -22, 0, -22])), BAMBOO, coursed(3, 2)),
    patch(block(5, -32, -30), BARK),
    ...moved(0, 1, [solid(oval(-3, -1, 2.6, 2), STONE, domed), solid(oval(3, -1, 2.4, 2), STONE, domed)]),
  ];
}

/** It hangs from the origin. */
function lantern(metal: Ramp): Part[] {
  return [
    pane(solid(mirrored(polygon([0, 4, 4.4, 4, 3, 13, 0, 13])), rampOf("#ffe9a8"), even(Tone.base))),
    luminous(flat(box(-1, 7, 2, 4), WHITE)),
    solid(block(2, 13, 14), metal),
    exposed(2, solid(mirrored(polygon([0, -1, 1, -1, 2, 2, 6, 5, 0, 5])), metal)),
  ];
}

export function gardenLantern(): Part[] {
  return [
    groundShadow(8),
    solid(stroke([-5, 0, -5, -27, -3, -31, 1, -32, 4, -30, 4, -26], 2), IRON),
    ...moved(4, -26, lantern(COPPER)),
    ...moved(-4, 1, shrub(4, VIOLET)),
  ];
}

export function streetLamp(): Part[] {
  const basket = [...shrub(3, PINK), solid(stencil(-3, -2, "###### .####."), WOOD)];
  return [
    groundShadow(8),
    solid(mirrored(stroke([0, -31, 4, -29, 8, -30, 9, -34], 2)), IRON),
    solid(mirrored(polygon([0, -45, 1, -45, 1, -12, 3, -9, 3, -3, 5, 1, 0, 1])), IRON, cylindrical),
    merged(union(block(2, -13, -11), oval(0, -45, 2)), GOLD),
    ...pair(9, -47, lantern(IRON)),
    ...moved(0, -18, basket),
  ];
}

export function paperLanterns(): Part[] {
  const globe = (paper: Ramp, drop: number): Part[] => [
    flat(box(0, 0, 1, drop + 13), INK),
    luminous(solid(oval(0.5, drop + 5, 4.6, 4.6), paper, domed)),
    luminous(flat(oval(0.5, drop + 5, 1.6, 3), GLOW)),
    flat(union(box(-1, drop, 3, 1), box(-1, drop + 9, 3, 1), box(0, drop + 11, 1, 3)), GOLD[Tone.base]),
  ];
  return [
    groundShadow(8),
    solid(union(block(1, -44, 0), block(3, -3, 1)), BARK),
    exposed(1, solid(mirrored(stroke([0, -41, 8, -41, 13, -43], 2)), RED)),
    ...moved(-10, -39, globe(RED, 2)),
    ...moved(9, -39, globe(PINK, 4)),
    ...moved(-1, -39, globe(ORANGE, 13)),
  ];
}

export function stoneLantern(): Part[] {
  return [
    groundShadow(11),
    solid(without(mirrored(polygon([0, -11, 5, -11, 8, -5, 8, 1, 0, 1])), oval(0, 1, 4, 7)), STONE, cylindrical),
    solid(block(5, -22, -12), STONE),
    pane(merged(block(3, -20, -15), STRAW, even(Tone.light))),
    solid(block(7, -13, -10, 1), STONE),
    exposed(4, solid(mirrored(polygon([0, -30, 3, -30, 7, -26, 12, -26, 10, -22, 0, -22])), STONE, faceted)),
    exposed(2, solid(egg(0, -32, 2.4, 3), STONE, domed)),
    patch(union(stencil(-8, -26, "..### #####"), stencil(4, -3, "..## .### ####")), YOUNG_LEAF),
  ];
}

export function fairyLights(): Part[] {
  const garland = (top: number, sag: number, places: readonly number[]): Part[] => {
    const heightAt = (x: number): number => top + sag * (1 - (x / 28) ** 2);
    const wire = [-28, -21, -14, -7, 0, 7, 14, 21, 28].flatMap((x) => [x, heightAt(x)]);
    return [
      flat(stroke(wire, 1.1), INK),
      ...places.flatMap((x, index) =>
        moved(x, Math.round(heightAt(x)) + 2, bulb(BULB_COLORS[index % BULB_COLORS.length] ?? GOLD)),
      ),
    ];
  };
  const post = [
    groundShadow(5),
    solid(block(1, -48, -4), PLASTER),
    exposed(1, solid(oval(0, -50, 2), GOLD, domed)),
    exposed(1, solid(mirrored(polygon([0, -5, 4, -5, 3, 1, 0, 1])), BRICK)),
  ];
  return [
    ...garland(-48, 3, [-18, -9, 0, 9, 18]),
    ...garland(-46, 11, [-22, -14, -5, 4, 13, 21]),
    ...pair(28, 0, post),
  ];
}
