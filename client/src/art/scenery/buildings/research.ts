import { type Ramp, rampOf } from "../../ramp.ts";
import { luminous, pane } from "../drawing/light.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  INK,
  IRON,
  ORANGE,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  TEAL,
  VIOLET,
} from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, Tone } from "../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { arch, archedWindow, block, castShadow, glass, hippedRoof, pair, plinth } from "./masonry.ts";

const SANDSTONE: Ramp = rampOf("#e9d3a6");
const MIDNIGHT: Ramp = rampOf("#5a78d6");

/** From a reading room to an academy under a golden dome. */
export const RESEARCH_CENTRES: readonly (() => Part[])[] = [readingRoom, observatory, college, academy];

function readingRoom(): Part[] {
  return [
    ...walls(25, -35, SANDSTONE),
    solid(union(stroke([10, -54, 13, -63], 1.6), stroke([17, -54, 14, -63], 1.6)), BARK),
    solid(stroke([8, -62, 21, -69], 3, 5), GOLD),
    ...hippedRoof(29, -53, -33, VIOLET),
    ...frontage(17),
  ];
}

function observatory(): Part[] {
  return [
    ...walls(27, -38, SANDSTONE),
    ...hippedRoof(30, -50, -36, VIOLET),
    ...moved(0, -47, cupola(MIDNIGHT, 20, SNOW)),
    ...frontage(18),
  ];
}

function college(): Part[] {
  return [
    ...walls(27, -60, SANDSTONE),
    solid(block(28, -38, -35), STONE),
    ...[-17, 0, 17].flatMap((x) => moved(x, -48, archedWindow(4, 12))),
    ...hippedRoof(30, -71, -59, VIOLET),
    ...moved(0, -68, cupola(MIDNIGHT, 21, SNOW)),
    ...frontage(18),
  ];
}

function academy(): Part[] {
  const column = [solid(block(2, -34, -4), SNOW, cylindrical), solid(union(block(3, -36, -33), block(3, -5, 0)), GOLD)];
  const banner = [
    solid(mirrored(polygon([0, -8, 4, -8, 4, 10, 0, 6])), VIOLET),
    luminous(flat(stencil(-2, -4, ".##. #### .##."), GLOW)),
  ];
  return [
    ...walls(27, -66, SNOW),
    ...pair(20, -53, banner),
    glass(oval(0, -55, 6)),
    ...hippedRoof(30, -76, -65, MIDNIGHT),
    ...moved(0, -74, cupola(GOLD, 23, MIDNIGHT)),
    solid(box(-22, -109, 1, 14), GOLD),
    luminous(solid(oval(-21, -112, 4), PINK, domed)),
    luminous(flat(stroke([-28, -109, -14, -115], 1.4), GLOW)),
    ...pair(18, 0, bookcase()),
    ...door(),
    ...pair(27, 0, column),
    ...pair(10, 0, column),
    exposed(3, solid(union(block(30, -39, -36), mirrored(polygon([0, -51, 22, -38, 0, -38]))), GOLD)),
    ...moved(0, -39, openBook()),
  ];
}

function walls(halfWidth: number, top: number, stone: Ramp): Part[] {
  return [
    castShadow(halfWidth, 32),
    solid(block(halfWidth, top, 0), stone, coursed(9, 5)),
    plinth(halfWidth + 1, STONE),
  ];
}

function frontage(windowX: number): Part[] {
  return [...pair(windowX, 0, bookcase()), ...door(), ...moved(0, -32, openBook())];
}

function door(): Part[] {
  return [solid(arch(8, -26, 0), VIOLET, boarded("upright", 4)), flat(dots([4, -11], 2), GLOW)];
}

function openBook(): Part[] {
  return [
    solid(union(mirrored(box(1, -4, 4, 1)), block(6, -3, 2), block(1, 2, 3)), SNOW),
    flat(union(box(0, -3, 1, 6), mirrored(union(box(2, -2, 3, 1), box(2, 0, 3, 1)))), STEEL[Tone.shadow]),
  ];
}

function bookcase(): Part[] {
  const books = [RED, TEAL, BLUE, ORANGE].flatMap((cover, place) => [
    patch(box(2 * place - 4, -25 + (place % 2), 2, 4 - (place % 2)), cover),
    patch(box(2 - 2 * place, -16 - (place % 2), 2, 3 + (place % 2)), cover),
  ]);
  return [
    solid(box(-5, -29, 10, 17, 2), BARK, even(Tone.shadow)),
    pane(flat(box(-4, -28, 8, 15), GLOW)),
    ...books,
    flat(box(-4, -21, 8, 1), BARK[Tone.base]),
    solid(box(-6, -12, 12, 2), STONE),
  ];
}

/** A starry dome on its drum, with a telescope trained on the sky. */
function cupola(metal: Ramp, radius: number, tube: Ramp): Part[] {
  const top = -13 - radius;
  const shell = union(
    within(oval(0, -11, radius + 1, radius + 3), block(radius + 1, top - 2, -9)),
    oval(0, -10, radius + 2, 3),
  );
  const telescope = [
    merged(box(1, -11, 8, 18, 3), IRON, even(Tone.shadow)),
    solid(stroke([5, 1, 14, -8], 5), GOLD),
    solid(polygon([8, -9, 19, -20, 26, -13, 15, -2]), tube),
    solid(stroke([19, -20, 26, -13], 3.6), GOLD),
    luminous(flat(stroke([21, -20, 26, -15], 1.4), GLASS[Tone.base])),
  ];
  return [
    shadow(oval(3, 1, radius + 2, 5)),
    solid(union(block(radius, -11, 0), oval(0, 0, radius, 4)), PLASTER, cylindrical),
    pane(merged(union(mirrored(box(10, -4, 4, 4, 1)), box(-2, -3, 4, 4, 1)), GLASS)),
    exposed(9, solid(shell, metal, domed)),
    flat(within(mirrored(stroke([0, top, 9, top + 9, 14, -9], 1)), shell), INK, 60),
    luminous(flat(union(stencil(-11, -23, ".#. ### .#."), dots([-16, -16, -6, -15, 16, -14])), GLOW)),
    ...moved(0, top + 13, telescope),
  ];
}
