import { biomeOf } from "@builazoo/shared/catalog/biomes";
import type { Trophy } from "@builazoo/shared/rules/market/reserves";
import { type Bitmap, createBitmap, stamp } from "../../bitmap.ts";
import { rampOf } from "../../ramp.ts";
import { pick } from "../drawing/chance.ts";
import { BARK, GLASS, GOLD, LEAF, PALE_WOOD, STEEL, STONE, WHITE, WOOD } from "../drawing/palette.ts";
import { assemble, flat, merged, moved, type Part, patch, shadow, solid } from "../drawing/parts.ts";
import { cylindrical, domed, faceted, Tone } from "../drawing/shading.ts";
import { box, mirrored, oval, polygon, stencil, stroke, union, without } from "../drawing/shapes.ts";
import { REGIONS } from "../land/regions.ts";
import { pawPrint } from "../objects/emblems.ts";

const MARKER = { width: 64, height: 48, anchorX: 32, anchorY: 42 };
const PLANTS = [
  { x: -15, y: -17 },
  { x: 16, y: -16 },
  { x: -20, y: -10 },
  { x: 21, y: -9 },
];
const POSTS = [9, 13, 17, 21, 24];

/** A reserve on the world map: its own land behind a palisade, anchored at the foot of its gate. */
export function drawReserveMarker(biomeId: number): Bitmap {
  const marker = createBitmap(MARKER.width, MARKER.height, MARKER.anchorX, MARKER.anchorY);
  const put = (picture: Bitmap, x = 0, y = 0): void => stamp(marker, picture, MARKER.anchorX + x, MARKER.anchorY + y);
  const { ground, lone, thicket } = REGIONS[biomeOf(biomeId).key];
  const plants = [...thicket.of, ...lone].filter((plant) => plant().width <= 18);
  put(
    assemble([
      shadow(oval(1, -11, 30, 14)),
      solid(oval(0, -13, 28, 13), LEAF),
      flat(oval(0, -13, 25, 11), ground),
      solid(polygon([0, -19, 2, -29, 7, -35, 11, -30, 14, -27, 17, -19]), STONE, faceted),
      solid(polygon([-16, -19, -13, -28, -10, -30, -6, -39, -2, -33, 1, -19]), STONE, faceted),
      merged(oval(0, -16, 11, 4), GLASS),
      flat(box(-1, -29, 4, 12), GLASS[Tone.base]),
      flat(union(box(0, -28, 1, 4), box(1, -23, 1, 3), oval(1, -17, 4, 1.4)), WHITE),
    ]),
  );
  for (const [place, { x, y }] of PLANTS.entries()) put(pick(plants, (place * 0.37) % 1)(), x, y);
  put(assemble(palisade()));
  return marker;
}

function palisade(): Part[] {
  const posts = POSTS.map((x) => box(x, Math.round(-17 + 13 * Math.sqrt(1 - (x / 27) ** 2)), 2, 5));
  return [
    solid(mirrored(union(...posts)), PALE_WOOD),
    solid(union(mirrored(box(4, -9, 2, 10)), box(-8, -11, 16, 2)), WOOD),
    solid(box(-4, -13, 8, 4, 1), LEAF),
  ];
}

/** A cup with a paw on it, and a stone of the biome's colour in its base. */
export function drawTrophy(biomeId: number, trophy: Trophy): Bitmap {
  const metal = trophy === "gold" ? GOLD : STEEL;
  return assemble([
    solid(mirrored(without(oval(9, -21, 5, 5), oval(9, -21, 3, 3))), metal),
    solid(union(stroke([0, -13, 0, -8], 3), box(-5, -8, 10, 2)), metal, cylindrical),
    solid(mirrored(polygon([0, -27, 9, -27, 9, -19, 6, -14, 2, -12, 0, -12])), metal, cylindrical),
    solid(box(-10, -29, 20, 2), metal),
    ...moved(0, -20, [flat(pawPrint(), metal[Tone.shadow])]),
    solid(box(-9, -6, 18, 7, 1), BARK),
    patch(stencil(-4, -5, ".######. ######## ######## .######."), rampOf(biomeOf(biomeId).swatch), domed),
  ]);
}
