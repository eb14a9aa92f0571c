import { hash } from "@builazoo/shared/rules/hash";
import { rampOf } from "../ramp.ts";
import { GOLD, WHITE } from "./drawing/palette.ts";
import { flat, groundShadow, merged, type Part, type Sprite, solid, sprite } from "./drawing/parts.ts";
import { domed } from "./drawing/shading.ts";
import { oval, stencil, stroke } from "./drawing/shapes.ts";

const DUST = rampOf("#eadbc0");
const FRAMES = 4;
const PUFFS = 9;
const STAR = "..#.. .###. ##### .###. .#.#.";

function cloud(frame: number): Part[] {
  const around = (count: number, index: number, radius: number): [x: number, y: number] => {
    const angle = (2 * Math.PI * (index + frame / FRAMES)) / count;
    return [Math.round(radius * Math.cos(angle)), Math.round(-17 + 0.58 * radius * Math.sin(angle))];
  };
  const puffs = Array.from({ length: PUFFS }, (_, index) => ({
    at: around(PUFFS, index, 19),
    size: 7 + 4 * hash(frame, index),
  }))
    .sort((a, b) => a.at[1] - b.at[1])
    .map(({ at, size }) => merged(oval(...at, size), DUST, domed));
  const streaks = [0, 1, 2].map((index) =>
    flat(stroke([...around(3, index + 0.4, 30), ...around(3, index + 0.4, 37)], 1.6), WHITE),
  );
  const stars = [0, 1, 2].map((index) =>
    solid(stencil(...around(3, index, 12 + 20 * hash(index, frame, 1)), STAR), GOLD),
  );
  return [
    groundShadow(27),
    ...streaks,
    ...puffs.slice(0, 5),
    merged(oval(0, -17, 15, 11), DUST, domed),
    ...puffs.slice(5),
    ...stars,
  ];
}

/** A clash: all dust and stars, and nothing of the blows. */
export const DUST_CLOUD: readonly Sprite[] = Array.from({ length: FRAMES }, (_, frame) => sprite(() => cloud(frame)));
