import { type Ramp, rampOf } from "../../ramp.ts";
import { luminous, pane } from "../drawing/light.ts";
import { BARK, GLASS, GLOW, GOLD, INK, PALE_WOOD, PLASTER, RED, SNOW, STONE, TEAL, WOOD } from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { boarded, coursed, cylindrical, domed, even, glazed, Tone } from "../drawing/shading.ts";
import { box, dots, mirrored, oval, polygon, stencil, stroke, union, within } from "../drawing/shapes.ts";
import { exposed } from "../drawing/snow.ts";
import { pawPrint } from "../objects/emblems.ts";
import {
  arch,
  archedWindow,
  awning,
  BRICK,
  block,
  bunting,
  castShadow,
  glass,
  hippedRoof,
  pair,
  pennant,
  plinth,
  spire,
  topiary,
  windowBox,
} from "./masonry.ts";

/** From a log cabin to a gatehouse with towers. */
export const RECEPTIONS: readonly (() => Part[])[] = [cabin, lodge, hall, gatehouse];

function cabin(): Part[] {
  const casement = [
    glass(box(-6, -24, 12, 11)),
    flat(box(0, -24, 1, 11), BARK[Tone.base]),
    ...moved(0, -11, windowBox(GOLD)),
  ];
  return [
    castShadow(35, 43),
    solid(block(34, -34, 0), WOOD, boarded("level", 5)),
    merged(mirrored(box(31, -34, 4, 34)), BARK, boarded("level", 5)),
    ...hippedRoof(40, -57, -32, RED),
    ...pair(21, 0, casement),
    ...moved(0, -37, pawSign()),
    ...door(8, -24),
  ];
}

function lodge(): Part[] {
  return [
    castShadow(44, 52),
    solid(block(43, -42, -2), WOOD, boarded("level", 5)),
    plinth(44, STONE),
    ...moved(0, -76, pennant(GOLD)),
    ...hippedRoof(48, -74, -40, RED),
    ...pair(30, 0, ticketWindow()),
    ...gable(-43),
    ...door(9, -26),
  ];
}

function hall(): Part[] {
  const chimney = [solid(box(-4, -14, 8, 14), BRICK, coursed(5, 3)), exposed(2, solid(box(-5, -16, 10, 3), STONE))];
  return [
    ...storeys(),
    ...hippedRoof(48, -90, -63, RED),
    ...pair(27, -85, chimney),
    ...pair(24, -51, archedWindow(3, 11)),
    ...pair(36, -51, archedWindow(3, 11)),
    ...pair(30, 0, ticketWindow()),
    ...moved(0, -90, pennant(GOLD)),
    ...gable(-66),
    ...balcony(WOOD),
    ...door(9, -26),
    ...pair(16, 3, topiary()),
  ];
}

function gatehouse(): Part[] {
  const tower = [
    solid(block(12, -78, -36), PLASTER, cylindrical),
    shadow(block(12, -76, -70)),
    ...moved(0, -104, pennant(TEAL)),
    ...moved(0, -77, spire(15, 27, RED)),
    ...moved(0, -57, archedWindow(4, 16)),
  ];
  return [
    ...storeys(),
    ...hippedRoof(40, -88, -63, RED),
    solid(block(10, -104, -76), PLASTER),
    exposed(4, solid(within(oval(0, -105, 11, 13), block(11, -118, -104)), GOLD, domed)),
    solid(block(12, -106, -103, 1), GOLD),
    solid(oval(0, -120, 2), GOLD, domed),
    pane(solid(oval(0, -95, 5.6), SNOW, even(Tone.light))),
    flat(stencil(-1, -99, "#... #... #... #... ####"), INK),
    ...gable(-63, GOLD),
    ...pair(32, 0, tower),
    solid(mirrored(box(18, -41, 28, 4)), GOLD),
    ...pair(31, 0, ticketWindow(RED)),
    ...balcony(GOLD),
    ...pair(32, -70, bunting(12)),
    merged(arch(12, -29, 0), GOLD),
    ...door(9, -26),
    ...pair(19, 3, topiary()),
  ];
}

/** Half-timbering over stone. */
function storeys(): Part[] {
  return [
    castShadow(44, 52),
    solid(block(43, -40, 0), rampOf("#d8c3a4"), coursed(9, 5)),
    plinth(44, STONE),
    solid(block(44, -66, -38), PLASTER),
    patch(union(mirrored(union(box(42, -66, 2, 28), box(29, -66, 2, 28))), block(44, -41, -38)), BARK),
  ];
}

function gable(eaves: number, bargeboard: Ramp = RED): Part[] {
  return [
    solid(mirrored(polygon([0, eaves - 19, 16, eaves, 16, 0, 0, 0])), PLASTER),
    patch(union(mirrored(box(13, eaves, 3, -eaves)), block(13, -32, -30)), BARK),
    shadow(mirrored(stroke([0, eaves - 15, 14, eaves + 1], 4))),
    exposed(4, solid(mirrored(stroke([0, eaves - 21, 20, eaves + 2], 5)), bargeboard)),
    ...moved(0, eaves, pawSign()),
  ];
}

function balcony(rail: Ramp): Part[] {
  return [
    glass(arch(7, -52, -34)),
    solid(
      union(block(15, -42, -40), block(16, -35, -32), mirrored(union(...[1, 5, 9, 13].map((x) => box(x, -41, 2, 7))))),
      rail,
    ),
  ];
}

function pawSign(): Part[] {
  return [luminous(merged(oval(0, 0, 8), GOLD)), flat(pawPrint(), BARK[Tone.shadow])];
}

function ticketWindow(cloth: Ramp = TEAL): Part[] {
  return [glass(block(8, -27, -13)), solid(block(11, -13, -10), PALE_WOOD), ...moved(0, -28, awning(cloth, 5))];
}

function door(halfWidth: number, top: number): Part[] {
  return [
    solid(arch(halfWidth, top, 0), TEAL, boarded("upright", 3)),
    pane(merged(mirrored(box(2, top + 6, 4, 7)), GLASS, glazed)),
    flat(box(0, top, 1, -top), TEAL[Tone.outline]),
    flat(dots([-3, -9, 2, -9], 2), GLOW),
  ];
}
