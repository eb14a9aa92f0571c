import { Cover, coverAt, type Plot, type Tile } from "@builazoo/shared/rules/land/plot";
import { rampOf } from "../../ramp.ts";
import { BARK, STRAW, WHITE, WOOD } from "../drawing/palette.ts";
import { flat, merged, type Part, patch, type Sprite, shadow, solid, sprite } from "../drawing/parts.ts";
import { boarded, domed, fibrous, Tone } from "../drawing/shading.ts";
import { blob, box, capOf, oval, stencil, stroke } from "../drawing/shapes.ts";

const TWIG_COUNT = 14;

const NEST: Sprite = sprite(() => {
  const twigs = rampOf("#b98646");
  const lining = oval(0, -1, 8, 5);
  return [
    shadow(oval(1, 4, 14, 9)),
    solid(blob(0, 1, 12, 9, 4), twigs, domed),
    patch(lining, rampOf("#d9ae5c"), fibrous),
    flat(capOf(lining, 3), BARK[Tone.base]),
    ...Array.from({ length: TWIG_COUNT }, (_, index) => wovenTwig(index)),
    flat(stencil(6, 3, "..## .### ##.."), WHITE),
  ];
});

/** The planks that hold the straw in, each with the side of the tile that it closes. */
const PLANKS = [
  { dx: 0, dy: -1, picture: sprite(() => [solid(box(-19, -21, 38, 6), WOOD, boarded("level", 3))]) },
  { dx: -1, dy: 0, picture: sprite(() => [merged(box(-20, -20, 3, 38), WOOD)]) },
  { dx: 1, dy: 0, picture: sprite(() => [merged(box(17, -20, 3, 38), WOOD)]) },
  { dx: 0, dy: 1, picture: sprite(() => [solid(box(-20, 15, 40, 6), WOOD, boarded("level", 3))]) },
] as const;

/** Each twig runs from the inside of the rim to the outside, a little way round. */
function wovenTwig(index: number): Part {
  const from = (2 * Math.PI * index) / TWIG_COUNT;
  const to = from + 0.6;
  const twig = stroke([8.5 * Math.cos(from), 5.5 * Math.sin(from) - 1, 12 * Math.cos(to), 8.5 * Math.sin(to)], 1.3);
  return flat(twig, STRAW[index % 2 === 0 ? Tone.light : Tone.base]);
}

/** What lies on a tile of the egg bed, anchored at the tile's centre. */
export function beddingOn(plot: Plot, { x, y }: Tile): Sprite[] {
  if (coverAt(plot, x, y) !== Cover.nest) return [];
  const planks = PLANKS.filter(({ dx, dy }) => coverAt(plot, x + dx, y + dy) !== Cover.nest);
  return [...planks.map(({ picture }) => picture), NEST];
}
