import { hash } from "@builazoo/shared/rules/hash";
import { rampOf } from "../ramp.ts";
import { GOLD } from "./drawing/palette.ts";
import { flat, groundShadow, merged, type Part, type Sprite, solid, sprite } from "./drawing/parts.ts";
import { Tone } from "./drawing/shading.ts";
import { oval, stencil, stroke, union } from "./drawing/shapes.ts";

const DUST = rampOf("#cdb79b");
const FRAMES = 4;
const PUFFS = 9;
const STAR = "..#.. .###. ##### .###. .#.#.";

function cloud(frame: number): Part[] {
  const around = (count: number, index: number, radius: number): [x: number, y: number] => {
    const angle = (2 * Math.PI * (index + frame / FRAMES)) / count;
    return [Math.round(radius * Math.cos(angle)), Math.round(-17 + 0.6 * radius * Math.sin(angle))];
  };
  const ring = <Item>(count: number, make: (index: number) => Item): Item[] =>
    Array.from({ length: count }, (_, index) => make(index));
  const puffs = ring(PUFFS, (index) => oval(...around(PUFFS, index, 22), 6 + 6 * hash(frame, index)));
  const wisps = ring(5, (index) => merged(oval(...around(5, index + 0.5, 41), 2 + 2 * hash(index, frame)), DUST));
  const swirls = ring(3, (index) =>
    flat(
      stroke(
        [0, 0.25, 0.5].flatMap((turn) => around(3, index + turn, 20 - 14 * turn)),
        1.6,
      ),
      DUST[Tone.shadow],
    ),
  );
  const stars = ring(3, (index) => solid(stencil(...around(3, index, 26 + 14 * hash(index, frame, 1)), STAR), GOLD));
  return [groundShadow(30), ...wisps, merged(union(oval(0, -17, 22, 14), ...puffs), DUST), ...swirls, ...stars];
}

/** A clash: all dust and stars, and nothing of the blows. */
export const DUST_CLOUD: readonly Sprite[] = Array.from({ length: FRAMES }, (_, frame) => sprite(() => cloud(frame)));
