import type { BuildingKind } from "@builazoo/shared/catalog/buildings";
import { type Ramp, rampOf } from "../../ramp.ts";
import {
  BARK,
  BLUE,
  GLASS,
  GLOW,
  GOLD,
  IRON,
  LEAF,
  LIME,
  PALE_WOOD,
  PINK,
  PLASTER,
  RED,
  SNOW,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
} from "../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, type Sprite, shadow, solid, sprite } from "../drawing/parts.ts";
import {
  boarded,
  coursed,
  cylindrical,
  dimmed,
  domed,
  even,
  fibrous,
  glazed,
  leafy,
  Tone,
} from "../drawing/shading.ts";
import {
  blob,
  box,
  dots,
  mirrored,
  oval,
  polygon,
  type Shape,
  stencil,
  stroke,
  union,
  within,
} from "../drawing/shapes.ts";
import { flask, pawPrint, spottedEgg } from "./emblems.ts";
import { research, shop } from "./small-buildings.ts";

/** Each is anchored at the foot of its front wall, below the door. */
export const BUILDING_SPRITES: Readonly<Record<BuildingKind, Sprite>> = {
  reception: sprite(reception),
  nursery: sprite(nursery),
  lab: sprite(lab),
  research: sprite(research),
  shop: sprite(shop),
};

function castShadow(): Part {
  return shadow(polygon([-44, -4, 40, -56, 53, -46, 53, -2, 47, 4, -40, 4]));
}

function arch(halfWidth: number, top: number, bottom: number): Shape {
  const spring = top + halfWidth;
  return union(oval(0, spring, halfWidth), box(-halfWidth, spring, 2 * halfWidth, bottom - spring));
}

function doorstep(): Part {
  return solid(box(-12, -1, 24, 4, 1), STONE);
}

function windowBox(petals: Ramp): Part[] {
  return [
    merged(blob(0, -1, 8, 2, 4), LEAF, leafy),
    patch(dots([-7, -3, -3, -2, 1, -4, 5, -2], 2), petals),
    solid(box(-8, 1, 16, 3), WOOD),
  ];
}

function awning(cloth: Ramp): Part[] {
  const stripes = [-10, -5, 0, 5, 10];
  const stripe = (x: number): Shape => stroke([x * 0.86, -7, x, -1, x, 1], 5);
  const canopy = within(union(...stripes.map(stripe)), box(-14, -7, 28, 12));
  return [
    shadow(box(-11, 2, 23, 5)),
    solid(canopy, cloth, even(Tone.base)),
    flat(within(mirrored(stripe(5)), canopy), WHITE),
    shadow(within(box(-14, 0, 28, 5), canopy)),
  ];
}

/** A timber lodge with ticket windows under awnings, and the zoo's paw on its gable. */
function reception(): Part[] {
  const ticketWindow: Part[] = [
    solid(box(-8, -27, 16, 14), GLASS, glazed),
    solid(box(-11, -13, 22, 3), PALE_WOOD),
    ...moved(0, -28, awning(TEAL)),
  ];
  return [
    castShadow(),
    solid(box(-43, -42, 86, 40), WOOD, boarded("level", 5)),
    solid(box(-44, -7, 88, 7), STONE, coursed(8, 4)),
    shadow(box(-43, -40, 86, 5)),
    solid(box(0, -96, 1, 22), STEEL),
    solid(polygon([2, -96, 9, -95, 17, -92, 9, -89, 2, -88]), GOLD),
    solid(mirrored(polygon([0, -74, 35, -74, 48, -42, 48, -40, 0, -40])), RED, coursed(7, 5)),
    shadow(polygon([35, -74, 48, -42, 48, -40, 39, -40])),
    solid(box(-36, -77, 72, 4, 2), RED),
    shadow(polygon([0, -68, 10, -66, 30, -40, 0, -40])),
    ...moved(-30, 0, ticketWindow),
    ...moved(30, 0, ticketWindow),
    solid(mirrored(polygon([0, -62, 16, -43, 16, 0, 0, 0])), PLASTER),
    patch(mirrored(box(13, -43, 3, 43)), BARK),
    patch(box(-13, -32, 26, 2), BARK),
    shadow(mirrored(stroke([0, -58, 14, -42], 4))),
    solid(mirrored(stroke([0, -64, 20, -41], 5)), RED),
    merged(oval(0, -43, 8), GOLD),
    ...moved(0, -43, [flat(pawPrint(), BARK[Tone.shadow])]),
    solid(arch(9, -26, 0), TEAL, boarded("upright", 3)),
    merged(mirrored(box(2, -20, 4, 7)), GLASS, glazed),
    flat(box(0, -26, 1, 26), TEAL[Tone.outline]),
    flat(dots([-3, -10, 2, -10], 2), GLOW),
    doorstep(),
  ];
}

/** A thatched cottage, warmly lit, with a great egg nesting on its roof. */
function nursery(): Part[] {
  const brick = rampOf("#cf7f62");
  const roundWindow: Part[] = [
    solid(oval(0, -21, 8), SNOW),
    merged(oval(0, -21, 6), GOLD, domed),
    flat(union(box(-1, -27, 2, 12), box(-6, -22, 12, 2)), WHITE),
    ...moved(0, -11, windowBox(RED)),
  ];
  const thatch = (top: number, halfWidth: number, height: number): Part =>
    merged(
      union(box(-halfWidth, top, 2 * halfWidth, height, 13), blob(0, top + height - 7, halfWidth + 1, 7)),
      STRAW,
      fibrous,
    );
  return [
    castShadow(),
    solid(box(-41, -42, 82, 42, 3), rampOf("#f9cdd0"), boarded("upright", 6)),
    solid(box(-42, -5, 84, 5, 1), brick, coursed(6, 3)),
    shadow(box(-41, -40, 82, 10)),
    thatch(-62, 47, 28),
    thatch(-69, 42, 24),
    thatch(-74, 35, 19),
    solid(box(24, -82, 9, 17), brick, coursed(5, 3)),
    solid(box(22, -85, 13, 4, 1), STONE),
    flat(union(oval(30, -90, 3), oval(35, -96, 4, 3)), WHITE, 170),
    shadow(oval(3, -60, 19, 7)),
    solid(blob(0, -66, 17, 7, 4), BARK, fibrous),
    ...moved(0, -79, spottedEgg(15, TEAL)),
    merged(within(blob(0, -66, 17, 7, 4), box(-20, -67, 40, 12)), WOOD, fibrous),
    ...moved(-26, 0, roundWindow),
    ...moved(26, 0, roundWindow),
    merged(arch(12, -30, 0), SNOW),
    solid(arch(9, -27, 0), rampOf("#6fb8e0"), boarded("upright", 6)),
    merged(stencil(-4, -21, ".##..##. ######## ######## .######. ..####.. ...##..."), PINK),
    flat(dots([5, -11], 2), GLOW),
    doorstep(),
  ];
}

/** A white block under a glass dome, with a flask bubbling on its roof. */
function lab(): Part[] {
  const dome = within(oval(-16, -56, 21, 26), box(-40, -84, 48, 29));
  const ribs = union(stroke([-16, -82, -25, -71, -27, -55], 1), stroke([-16, -82, -7, -71, -5, -55], 1));
  const vat = (x: number, liquid: Ramp): Part[] => [
    solid(box(x, -27, 6, 16, 2), GLASS, cylindrical),
    patch(box(x, -22, 6, 11, 1), liquid, cylindrical),
    flat(dots([x + 1, -19, x + 3, -15]), WHITE),
  ];
  return [
    castShadow(),
    solid(box(-43, -40, 86, 40), SNOW, boarded("upright", 11)),
    solid(box(-44, -6, 88, 6), STEEL),
    shadow(box(-43, -36, 86, 4)),
    solid(box(-46, -68, 92, 28, 3), STEEL),
    merged(box(-42, -64, 84, 20, 1), STEEL, dimmed(coursed(12, 7))),
    solid(box(-46, -41, 92, 5, 1), BLUE),
    shadow(oval(-11, -51, 24, 7)),
    solid(box(-38, -59, 44, 11, 5), SNOW, cylindrical),
    solid(union(dome, oval(-16, -57, 21, 4)), GLASS, domed),
    flat(within(union(ribs, box(-40, -68, 48, 1)), dome), BLUE[Tone.base]),
    flat(stroke([-31, -66, -28, -73, -23, -77], 2), WHITE),
    solid(box(-17, -91, 2, 9), STEEL),
    solid(oval(-16, -92, 2), RED, domed),
    solid(box(13, -54, 26, 6, 2), IRON),
    ...moved(26, -67, flask(14)),
    merged(union(oval(24, -86, 2), oval(30, -92, 3)), LIME, domed),
    solid(box(-38, -28, 21, 14, 2), GLASS, glazed),
    flat(box(-28, -28, 1, 14), BLUE[Tone.shadow]),
    solid(box(-39, -14, 23, 2), STEEL),
    ...vat(17, VIOLET),
    ...vat(25, LIME),
    ...vat(33, PINK),
    solid(box(16, -12, 24, 3), IRON),
    solid(box(-11, -29, 22, 29, 1), BLUE),
    merged(mirrored(box(1, -26, 7, 24)), GLASS, glazed),
    doorstep(),
  ];
}
