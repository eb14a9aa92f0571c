import type { Season } from "@builazoo/shared/rules/time";
import { type Ramp, rampOf } from "../../../ramp.ts";
import { BARK, PLASTER, RED } from "../../drawing/palette.ts";
import { flat, groundShadow, merged, type Part, patch, shadow, solid } from "../../drawing/parts.ts";
import { dimmed, domed, even, Tone } from "../../drawing/shading.ts";
import { box, dots, mirrored, oval, stencil, stroke, union } from "../../drawing/shapes.ts";
import { exposed } from "../../drawing/snow.ts";
import { at, bed, clipped, during, floret, HEDGE, SOIL, seasonal, speckles } from "./planting.ts";

const FERN = seasonal("#9ade64", "#84d460", "#e0a444", "#8cbc9c");

export function ferns(season: Season): Part[] {
  const frond = (tipX: number, tipY: number, leaves: Ramp): Part[] => {
    const along = (share: number): [x: number, y: number] => [tipX * share ** 1.4, tipY * Math.sin(share * 1.7) - 2];
    const leaflets = [0.3, 0.46, 0.62, 0.78].map((share) => {
      const [[x, y], [nextX, nextY]] = [along(share), along(share + 0.1)];
      const scale = (6.4 - 4.4 * share) / Math.hypot(nextX - x, nextY - y);
      const [dx, dy] = [(y - nextY) * scale, (nextX - x) * scale];
      return stroke([nextX - dx, nextY - dy, x, y, nextX + dx, nextY + dy], 2);
    });
    const rib = [0, 0.25, 0.5, 0.75, 1].flatMap(along);
    const shape = union(stroke(rib, 3, 2), ...leaflets);
    return [solid(shape, leaves, even(Tone.base)), exposed(1, flat(stroke(rib, 1), leaves[Tone.light]))];
  };
  return [
    groundShadow(15),
    ...bed(13, SOIL, BARK),
    ...frond(-8, -28, FERN[season]),
    ...frond(10, -25, FERN[season]),
    ...frond(-20, -11, FERN[season]),
    ...frond(20, -9, FERN[season]),
    solid(box(-1, -2, 2, 4), PLASTER),
    solid(stencil(-3, -5, ".####. ###### ######"), RED, domed),
    flat(dots([-2, -4, 1, -4]), PLASTER[Tone.light]),
  ];
}

export function hedge(season: Season): Part[] {
  const leaves = HEDGE[season];
  const top = union(
    box(-15, -22, 30, 10, 4),
    ...[-11, -4, 4, 11].flatMap((x) => [oval(x, -21, 5, 3.4), oval(x, -13, 5, 3.4)]),
  );
  const face = union(box(-16, -17, 32, 16, 2), ...[-12, -4, 4, 12].map((x) => oval(x, -1, 4.4, 3.4)));
  return [
    shadow(box(-14, -2, 32, 8, 3)),
    solid(mirrored(box(7, 0, 3, 4)), BARK),
    solid(face, leaves, dimmed(clipped)),
    exposed(
      10,
      merged(top, season === "winter" ? leaves : rampOf(season === "autumn" ? "#b4b84c" : "#74c456"), clipped),
    ),
    ...during(
      season,
      ["spring", "summer"],
      at(
        [
          [-10, -5],
          [-1, -3],
          [9, -6],
        ],
        () => floret(PLASTER),
      ),
    ),
    ...during(season, ["autumn", "winter"], [patch(speckles([0, -4, 13, 3], 5, 2), RED)]),
  ];
}
