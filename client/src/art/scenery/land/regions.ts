import type { BiomeKey } from "@builazoo/shared/catalog/biomes";
import type { Rgb } from "../../bitmap.ts";
import { oklabOf, type Ramp, rampOf, rgbOf } from "../../ramp.ts";
import { flat, type Part, patch, type Sprite, shadow, sprite } from "../drawing/parts.ts";
import { cylindrical, domed, faceted, Tone } from "../drawing/shading.ts";
import { box, capOf, mirrored, oval, polygon, stencil, stroke, union, within } from "../drawing/shapes.ts";
import type { Field } from "./noise.ts";
import { TEXTURES } from "./textures.ts";

/** How a biome looks on the world map. */
export interface RegionStyle {
  readonly texture: Field;
  /** One for each `Relief`, darkest first. */
  readonly colors: readonly Rgb[];
  /** What grows in thickets, and what stands alone between them. */
  readonly thicket: Sprite;
  readonly lone: Sprite;
}

/** Steps of lightness for each `Relief`: small, because names are written over the map. */
const RELIEF_STEPS: readonly number[] = [-0.04, -0.016, 0, 0.016];

/** Landmarks are translucent and have no outline, so that only the zoos stand out. */
const LANDMARK_OPACITY = 0.72;

function landmark(hex: string, design: (ramp: Ramp) => Part[]): Sprite {
  return sprite(() => design(rampOf(hex)).map((part) => ({ ...part, alpha: part.alpha * LANDMARK_OPACITY })));
}

function trunk(height: number): Part[] {
  return [shadow(oval(1, 0, 4, 1.5)), flat(box(-1, -height, 2, height), rgbOf("#8f7355"))];
}

function tree(leaves: Ramp): Part[] {
  return [...trunk(3), patch(union(oval(0, -8, 4), oval(0, -5, 5.5, 3)), leaves, domed)];
}

function flatTree(leaves: Ramp): Part[] {
  return [...trunk(6), patch(oval(0, -7, 6, 2.4), leaves, domed)];
}

function pine(needles: Ramp): Part[] {
  return [...trunk(2), patch(mirrored(polygon([0, -14, 3.5, -7, 2, -7, 5, -2, 0, -2])), needles, cylindrical)];
}

function palm(leaves: Ramp): Part[] {
  return [...trunk(8), patch(mirrored(union(stroke([0, -8, 4, -8, 6, -5], 2), stroke([0, -8, 3, -11], 2))), leaves)];
}

function cactus(flesh: Ramp): Part[] {
  return [patch(stencil(-3, -8, "..##.. ..##.# #.##.# #.#### ####.. ..##.. ..##.. ..##.."), flesh)];
}

function shrub(leaves: Ramp): Part[] {
  return [patch(union(oval(-2, -2, 3, 2.4), oval(2, -3, 3)), leaves, domed)];
}

function grass(blades: Ramp): Part[] {
  return [flat(stencil(-3, -4, "...#... #..#..# .#.#.#. .#.#.#."), blades[Tone.base])];
}

function hill(turf: Ramp): Part[] {
  return [patch(within(oval(0, 1, 10, 8), box(-10, -8, 20, 8)), turf, cylindrical)];
}

function dune(sand: Ramp): Part[] {
  return [patch(polygon([-11, 0, -4, -4, 1, -6, 5, -4, 11, 0]), sand, cylindrical)];
}

function mesa(rock: Ramp): Part[] {
  return [patch(polygon([-10, 0, -7, -3, -6, -9, 5, -9, 7, -3, 10, 0]), rock, faceted)];
}

function peak(rock: Ramp): Part[] {
  const mountain = polygon([-11, 0, -6, -8, -4, -9, 0, -16, 5, -8, 11, 0]);
  return [
    patch(mountain, rock, faceted),
    patch(
      within(mountain, polygon([-6, -17, 6, -17, 5, -9, 2, -11, 0, -8, -2, -11, -6, -9])),
      rampOf("#eeeefa"),
      faceted,
    ),
  ];
}

function pool(water: Ramp): Part[] {
  const surface = union(oval(-2, -4, 8, 3.5), oval(4, -2, 7, 3));
  return [
    flat(surface, water[Tone.base]),
    flat(capOf(surface, 1), water[Tone.shade]),
    flat(union(box(-4, -4, 4, 1), box(3, -2, 3, 1)), water[Tone.light]),
  ];
}

function region(hex: string, texture: Field, thicket: Sprite, lone: Sprite): RegionStyle {
  const { l, a, b } = oklabOf(hex);
  return { texture, colors: RELIEF_STEPS.map((step) => rgbOf({ l: l + step, a, b })), thicket, lone };
}

export const REGIONS: Readonly<Record<BiomeKey, RegionStyle>> = {
  outback: region("#dc8668", TEXTURES.earth, landmark("#b8935e", shrub), landmark("#d0735a", mesa)),
  desert: region("#f2b97c", TEXTURES.ripples, landmark("#eeb070", dune), landmark("#8fb070", cactus)),
  savanna: region("#e8c868", TEXTURES.earth, landmark("#a8b050", flatTree), landmark("#c9a648", grass)),
  steppe: region("#d6d684", TEXTURES.windswept, landmark("#b2b662", grass), landmark("#c8ca74", hill)),
  meadow: region("#abd674", TEXTURES.earth, landmark("#84c25a", tree), landmark("#9ccc66", hill)),
  forest: region("#76b766", TEXTURES.earth, landmark("#4c9c4e", tree), landmark("#4f9a5c", pine)),
  jungle: region("#4f9f76", TEXTURES.earth, landmark("#2f8660", tree), landmark("#6cba72", palm)),
  marsh: region("#6fb5a0", TEXTURES.windswept, landmark("#4f967e", grass), landmark("#72c6c6", pool)),
  lagoon: region("#a4e4d8", TEXTURES.ripples, landmark("#62bc8c", palm), landmark("#6fd6e0", pool)),
  coast: region("#a2c9e2", TEXTURES.ripples, landmark("#9ab6cc", shrub), landmark("#7cbaee", pool)),
  ice_floe: region("#cfe4fa", TEXTURES.floes, landmark("#c4defa", mesa), landmark("#8cb6f0", pool)),
  taiga: region("#b4b7e2", TEXTURES.earth, landmark("#748eb4", pine), landmark("#d2d4f2", hill)),
  mountain: region("#b3a4d4", TEXTURES.earth, landmark("#a596c8", peak), landmark("#7c94a8", pine)),
  moor: region("#b88abc", TEXTURES.earth, landmark("#b072ba", shrub), landmark("#ad80b4", hill)),
  salt_lake: region("#f6c6d6", TEXTURES.saltPan, landmark("#fbdfe6", dune), landmark("#f4a2c2", pool)),
};
