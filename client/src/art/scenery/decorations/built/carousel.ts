import { paletteOf } from "../../../animals/render/palette.ts";
import type { Model } from "../../../animals/rig/model.ts";
import { lion } from "../../../animals/species/cats.ts";
import { elephant } from "../../../animals/species/giants.ts";
import { giraffe, wild_horse } from "../../../animals/species/horses.ts";
import type { Ramp } from "../../../ramp.ts";
import { arch, block, pair, pennant } from "../../buildings/masonry.ts";
import { luminous, pane } from "../../drawing/light.ts";
import { BLUE, GLASS, GLOW, GOLD, PLASTER, RED, TEAL, VIOLET, WHITE, WOOD } from "../../drawing/palette.ts";
import { flat, merged, moved, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { boarded, cylindrical, domed, even, glazed, Tone } from "../../drawing/shading.ts";
import { blob, box, dots, mirrored, oval, polygon, stencil, union } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { pawPrint } from "../../objects/emblems.ts";
import { alongFront, bulb, drum, hoop, striped } from "./forms.ts";
import { type Carving, sculpture } from "./sculpture.ts";

const DECK = -22;
const EAVES = -79;
const PONY: Model = { ...wild_horse, colors: { coat: "#fff4ee", marking: "#f078a8", belly: "#ffffff" } };

export function carousel(): Part[] {
  return [
    shadow(oval(3, DECK + 7, 46, 21)),
    ...moved(0, DECK, [...deck(), ...mounts()]),
    ...moved(0, EAVES, canopy()),
    solid(block(11, 2, 6), GOLD),
    solid(block(9, -2, 2), RED),
  ];
}

function deck(): Part[] {
  const height = EAVES - DECK;
  const mirror = [pane(merged(arch(2, -34, -16), GLASS, glazed))];
  return [
    solid(drum(45, 19, 0, 7), BLUE, cylindrical),
    merged(oval(0, 0, 45, 19), GOLD, even(Tone.base)),
    patch(oval(0, 0, 43, 17), WOOD, boarded("level", 3)),
    ...alongFront(12, 44, 19).map(([x, y]) => luminous(flat(dots([x - 1, y + 3], 2), GLOW))),
    solid(mirrored(union(box(21, height, 2, -height - 13), box(40, height, 2, -height - 2))), GOLD, even(Tone.shade)),
    solid(drum(12, 4, height, -4), VIOLET, cylindrical),
    merged(hoop(12, 4, -8, -4), GOLD, cylindrical),
    ...pair(7, -1, mirror),
    ...mirror,
  ];
}

function mounts(): Part[] {
  return [
    ...mount(elephant, -33, 1, 6, { zoom: 0.54, yaw: 50, back: 13 }, RED),
    ...mount(lion, 30, 1, 12, { zoom: 0.66, yaw: 15, back: 12 }, TEAL),
    ...mount(giraffe, -12, 14, 2, { zoom: 0.6, yaw: 14, back: 15 }, RED),
    ...mount(PONY, 14, 14, 3, { zoom: 0.78, yaw: 10, back: 13 }, BLUE),
  ];
}

/** A painted animal on its twisted pole, `lift` pixels off the deck. Its saddle is `back` pixels above its feet. */
function mount(
  model: Model,
  x: number,
  y: number,
  lift: number,
  { back, ...view }: Carving & { readonly back: number },
  saddle: Ramp,
): Part[] {
  const pole = block(1, EAVES - DECK - y, 0);
  return moved(x, y, [
    shadow(oval(1, 0, 8, 2)),
    luminous(striped(pole, GOLD, even(Tone.base), (across, down) => (across + down) / 2)),
    ...moved(0, -lift, [
      luminous(sculpture(model, paletteOf(model, 0, 0), { ...view, animation: "walk" })),
      luminous(merged(stencil(-4, -back, "###### ###### ###### .####."), saddle)),
    ]),
  ]);
}

function canopy(): Part[] {
  const tent = union(mirrored(polygon([0, -36, 2, -36, 10, -26, 26, -14, 45, -5, 45, 0, 0, 0])), oval(0, -2, 45, 12));
  const scallops = alongFront(12, 44, 12).map(([x, y], index) =>
    luminous(solid(oval(x, y + 6, 2.4 + y / 4, 4), index % 2 ? PLASTER : RED, even(Tone.base))),
  );
  // The seams run from the peak and follow the tent's flare.
  const gore = (x: number, y: number): number => (2.6 * x) / (2 + 0.55 * (y + 37) + 0.012 * (y + 37) ** 2) + 0.5;
  return [
    ...scallops,
    exposed(13, striped(tent, RED, cylindrical, gore)),
    solid(hoop(46, 12, -4, 4), TEAL, cylindrical),
    patch(union(hoop(46, 12, -4, -3), hoop(46, 12, 3, 4)), GOLD, even(Tone.base)),
    ...alongFront(13, 44, 12).flatMap(([x, y]) => moved(x, y - 1, bulb(GOLD))),
    ...moved(0, 3, crest()),
    ...moved(0, -38, pennant(BLUE)),
    solid(oval(0, -37, 3.4), GOLD, domed),
  ];
}

function crest(): Part[] {
  return [
    solid(blob(0, 0, 8, 8, 4), GOLD, domed),
    luminous(merged(oval(0, 0, 6.4), BLUE, even(Tone.shade))),
    luminous(flat(pawPrint(), WHITE)),
  ];
}
