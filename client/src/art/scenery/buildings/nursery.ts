import { type Ramp, rampOf } from "../../ramp.ts";
import { luminous, pane } from "../drawing/light.ts";
import { BARK, GLOW, GOLD, PINK, PLASTER, RED, SNOW, STONE, STRAW, TEAL, WHITE, WOOD } from "../drawing/palette.ts";
import { flat, merged, moved, type Part, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, fibrous, Tone } from "../drawing/shading.ts";
import { blob, box, dots, egg, oval, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { spottedEgg } from "../objects/emblems.ts";
import {
  arch,
  archedWindow,
  awning,
  BRICK,
  block,
  bunting,
  castShadow,
  hippedRoof,
  pair,
  pennant,
  spire,
  windowBox,
} from "./masonry.ts";

const ROSE: Ramp = rampOf("#f9cdd0");
const SKY: Ramp = rampOf("#6fb8e0");

/** From a thatched hut to a fairy-tale castle, each with an egg nesting on its roof. */
export const NURSERIES: readonly (() => Part[])[] = [hut, cottage, manor, castle];

function hut(): Part[] {
  return [
    ...walls(33, -34),
    thatch(-53, 39, 25),
    thatch(-59, 31, 19),
    ...moved(0, -55, nest(10, spottedEgg(10, TEAL))),
    ...pair(21, -17, roundWindow(6)),
    ...door(8, -22),
  ];
}

function cottage(): Part[] {
  return [
    ...walls(41, -42),
    thatch(-62, 46, 28),
    thatch(-69, 41, 24),
    thatch(-74, 35, 19),
    ...moved(28, -65, chimney()),
    ...moved(0, -66, nest(15, spottedEgg(15, TEAL))),
    ...frontage(),
  ];
}

function manor(): Part[] {
  const shuttered = [solid(block(9, -6, 6), SKY, boarded("level", 3)), ...archedWindow(4, 12)];
  return [
    ...walls(42, -64),
    ...upperFloor(),
    ...hippedRoof(47, -86, -61, SKY),
    ...moved(29, -76, chimney()),
    ...moved(0, -80, nest(16, spottedEgg(16, PINK))),
    ...pair(26, -49, shuttered),
    ...moved(0, -49, roundWindow(7)),
    ...frontage(),
    ...moved(0, -30, awning(PINK, 5)),
  ];
}

function castle(): Part[] {
  const turret = [
    solid(block(13, -74, 0, 2), ROSE, cylindrical),
    solid(block(14, -6, 0, 1), BRICK, coursed(6, 3)),
    merged(block(14, -39, -36), SNOW),
    shadow(block(13, -72, -66)),
    ...moved(0, -102, pennant(PINK)),
    ...moved(0, -73, spire(16, 29, SKY)),
    ...moved(0, -67, bunting(13)),
    ...moved(0, -51, archedWindow(4, 15)),
    ...moved(0, -22, roundWindow(8)),
    ...moved(0, -11, windowBox(RED)),
  ];
  const goldenEgg = [
    luminous(solid(egg(0, 0, 14, 18), GOLD, domed)),
    flat(within(stroke([-14, 4, -9, -1, -4, 4, 0, -1, 4, 4, 9, -1, 14, 4], 2), egg(0, 0, 14, 18)), WHITE),
    flat(stroke([-7, -7, -4, -12], 2), WHITE),
    solid(stencil(-5, -24, "#...##...# ##.####.## ########## ########## ##########"), GOLD),
    flat(dots([-1, -22], 2), RED[Tone.base]),
  ];
  return [
    ...walls(42, -64),
    ...upperFloor(),
    ...hippedRoof(36, -85, -62, SKY),
    ...moved(0, -81, nest(17, goldenEgg)),
    ...pair(31, 0, turret),
    merged(oval(0, -48, 10), GOLD),
    ...moved(0, -48, roundWindow(8)),
    solid(arch(14, -33, 0), GOLD),
    ...door(9, -27),
  ];
}

function walls(halfWidth: number, top: number): Part[] {
  return [
    castShadow(halfWidth, halfWidth + 9),
    solid(block(halfWidth, top, 0, 3), ROSE, boarded("upright", 6)),
    solid(block(halfWidth + 1, -5, 0, 1), BRICK, coursed(6, 3)),
    shadow(block(halfWidth, top + 2, top + 11)),
  ];
}

function upperFloor(): Part[] {
  return [solid(block(42, -64, -38), PLASTER, boarded("level", 5)), merged(block(43, -39, -36), SNOW)];
}

function frontage(): Part[] {
  return [...pair(26, -21, roundWindow(8)), ...pair(26, -11, windowBox(RED)), ...door(9, -27)];
}

function thatch(top: number, halfWidth: number, height: number): Part {
  const layer = union(block(halfWidth, top, top + height, 13), blob(0, top + height - 7, halfWidth + 1, 7));
  return exposed(height - 6, merged(layer, STRAW, fibrous));
}

function chimney(): Part[] {
  return [
    solid(box(-4, -17, 9, 17), BRICK, coursed(5, 3)),
    exposed(2, solid(box(-6, -20, 13, 4, 1), STONE)),
    flat(union(oval(2, -25, 3), oval(7, -31, 4, 3)), WHITE, 170),
  ];
}

function nest(radius: number, clutch: readonly Part[]): Part[] {
  const twigs = blob(0, 0, radius + 2, radius * 0.45, 4);
  return [
    shadow(oval(3, radius * 0.4, radius + 4, radius * 0.45)),
    solid(twigs, BARK, fibrous),
    ...moved(0, 2 - radius, clutch),
    merged(within(twigs, block(2 * radius, -1, radius)), WOOD, fibrous),
  ];
}

function roundWindow(radius: number): Part[] {
  const inner = radius - 2;
  return [
    solid(oval(0, 0, radius), SNOW),
    pane(merged(oval(0, 0, inner), GOLD, domed)),
    flat(union(block(1, -inner, inner), block(inner, -1, 1)), WHITE),
  ];
}

function door(halfWidth: number, top: number): Part[] {
  return [
    merged(arch(halfWidth + 3, top - 3, 0), SNOW),
    solid(arch(halfWidth, top, 0), SKY, boarded("upright", 6)),
    luminous(merged(stencil(-4, top + 6, ".##..##. ######## ######## .######. ..####.. ...##..."), PINK)),
    flat(dots([halfWidth - 4, -9], 2), GLOW),
  ];
}
