import type { Ramp } from "../../ramp.ts";
import { luminous, pane } from "../drawing/light.ts";
import { BLUE, GLASS, GOLD, IRON, LIME, PINK, RED, SNOW, STEEL, VIOLET, WHITE } from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, dimmed, domed, glazed, Tone } from "../drawing/shading.ts";
import { box, dots, mirrored, oval, stroke, union, within } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { flask, spottedEgg } from "../objects/emblems.ts";
import { block, castShadow, glass } from "./masonry.ts";

/** From a prefab with one flask to an institute that hatches an egg under glass. */
export const LABS: readonly (() => Part[])[] = [prefab, clinic, centre, institute];

function prefab(): Part[] {
  return [
    ...groundFloor(34, -34),
    ...flatRoof(37, -55, -31),
    exposed(2, solid(box(-27, -54, 16, 12, 2), SNOW, boarded("level", 3))),
    ...moved(14, -42, bubblingFlask(12)),
    ...moved(-22, -12, labWindow(7, 11)),
    ...moved(15, 2, vats([LIME, PINK])),
    ...door(9, -25),
  ];
}

function clinic(): Part[] {
  return [
    ...groundFloor(43, -40),
    ...flatRoof(46, -68, -36),
    ...moved(-16, -52, dome(21, 26, [])),
    ...moved(26, -50, bubblingFlask(14)),
    ...frontage(),
  ];
}

function centre(): Part[] {
  return [
    ...groundFloor(43, -40),
    ...upperFloor(),
    ...flatRoof(46, -84, -59),
    ...moved(-17, -70, dome(22, 27, moved(0, -14, spottedEgg(8, VIOLET)))),
    ...moved(26, -70, bubblingFlask(15)),
    ...frontage(),
    exposed(2, solid(block(15, -34, -30, 1), BLUE)),
  ];
}

function institute(): Part[] {
  return [
    ...groundFloor(43, -40),
    ...upperFloor(),
    ...flatRoof(46, -82, -59, GOLD),
    ...moved(0, -69, dome(27, 38, moved(0, -20, spottedEgg(13, VIOLET).map(luminous)))),
    ...moved(-37, -38, tank(LIME)),
    ...moved(37, -38, tank(PINK)),
    ...frontage(),
    solid(mirrored(box(12, -32, 3, 32)), GOLD, cylindrical),
    exposed(2, solid(block(18, -36, -31, 2), GOLD)),
  ];
}

function groundFloor(halfWidth: number, top: number): Part[] {
  return [
    castShadow(halfWidth + 1, halfWidth + 9),
    solid(block(halfWidth, top, 0), SNOW, boarded("upright", 11)),
    solid(block(halfWidth + 1, -6, 0), STEEL),
  ];
}

function upperFloor(): Part[] {
  return [
    solid(block(43, -62, -38), SNOW),
    glass(block(39, -55, -43, 2)),
    flat(mirrored(union(box(6, -55, 1, 12), box(22, -55, 1, 12))), BLUE[Tone.shadow]),
    solid(block(45, -39, -36, 1), BLUE),
  ];
}

function flatRoof(halfWidth: number, back: number, front: number, trim: Ramp = BLUE): Part[] {
  return [
    shadow(block(halfWidth - 3, front, front + 4)),
    exposed(3, solid(block(halfWidth, back, front - 4, 3), STEEL)),
    exposed(front - back - 14, merged(block(halfWidth - 4, back + 4, front - 8, 1), STEEL, dimmed(coursed(12, 7)))),
    solid(block(halfWidth, front - 5, front, 1), trim),
  ];
}

function frontage(): Part[] {
  return [...moved(-28, -14, labWindow(10, 14)), ...moved(17, 0, vats([VIOLET, LIME, PINK])), ...door(11, -29)];
}

function dome(radius: number, height: number, exhibit: readonly Part[]): Part[] {
  const shell = union(within(oval(0, -4, radius, height), block(radius, -4 - height, -3)), oval(0, -5, radius, 4));
  const ribs = mirrored(stroke([0, -4 - height, radius * 0.55, -height * 0.74, radius * 0.72, -2], 1));
  return [
    shadow(oval(4, 1, radius + 2, 6)),
    solid(block(radius + 1, -7, 4, 5), SNOW, cylindrical),
    solid(box(-1, -13 - height, 2, 9), STEEL),
    luminous(solid(oval(0, -14 - height, 2), RED, domed)),
    exposed(6, luminous(solid(shell, GLASS, domed))),
    ...exhibit,
    flat(within(ribs, shell), BLUE[Tone.base]),
    flat(
      stroke([-radius * 0.76, -height * 0.45, -radius * 0.6, -height * 0.72, -radius * 0.4, -height * 0.9], 2),
      WHITE,
    ),
  ];
}

function bubblingFlask(radius: number): Part[] {
  const bubbles = union(oval(-2, -2 * radius - 8, 2), oval(4, -2 * radius - 14, 3));
  return [
    solid(block(radius - 1, -4, 2, 2), IRON),
    ...moved(0, -radius - 3, flask(radius).map(luminous)),
    luminous(merged(bubbles, LIME, domed)),
  ];
}

/** A double helix turns in it. */
function tank(liquid: Ramp): Part[] {
  const strand = stroke([-4, -6, 4, -14, -4, -22, 4, -30, -4, -38, 4, -46], 1.6);
  return [
    luminous(solid(block(8, -56, -2), GLASS, cylindrical)),
    luminous(patch(block(8, -49, -2), liquid, cylindrical)),
    luminous(flat(mirrored(strand), WHITE)),
    solid(block(10, -4, 2, 2), GOLD, cylindrical),
    exposed(4, solid(union(block(10, -59, -54, 2), oval(0, -59, 7, 5)), GOLD, cylindrical)),
  ];
}

function labWindow(halfWidth: number, height: number): Part[] {
  return [
    glass(block(halfWidth, -height, 0, 2)),
    flat(box(0, -height, 1, height), BLUE[Tone.shadow]),
    solid(block(halfWidth + 1, 0, 2), STEEL),
  ];
}

function vats(liquids: readonly Ramp[]): Part[] {
  const vat = (liquid: Ramp): Part[] => [
    solid(box(0, -27, 6, 16, 2), GLASS, cylindrical),
    luminous(patch(box(0, -22, 6, 11, 1), liquid, cylindrical)),
    flat(dots([1, -19, 3, -15]), WHITE),
  ];
  return [
    ...liquids.flatMap((liquid, place) => moved(8 * place, 0, vat(liquid))),
    solid(box(-1, -12, 8 * liquids.length, 3), IRON),
  ];
}

function door(halfWidth: number, top: number): Part[] {
  return [
    solid(block(halfWidth, top, 0, 1), BLUE),
    pane(merged(mirrored(box(1, top + 3, halfWidth - 4, -top - 5)), GLASS, glazed)),
  ];
}
