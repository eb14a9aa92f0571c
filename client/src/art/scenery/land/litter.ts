import { rampOf, rgbOf } from "../../ramp.ts";
import { GLOW, WHITE } from "../drawing/palette.ts";
import { flat, patch, type Sprite, shadow, sprite } from "../drawing/parts.ts";
import { domed } from "../drawing/shading.ts";
import { box, dots, oval, stencil } from "../drawing/shapes.ts";

// The small things that lie on the ground. They have no outline, so that they never compete with the animals.

const STEM = rgbOf("#4f9645");

/** One sprite for each stencil, all in one colour. */
function marks(hex: string, pictures: readonly string[]): Sprite[] {
  return pictures.map((picture) => sprite(() => [flat(stencil(-2, -2, picture), rgbOf(hex))]));
}

export function tufts(hex: string): Sprite[] {
  return marks(hex, ["..#.. #.#.# .###.", "#..# .#.# .##.", "#.#.. #.#.# .#.#.", "...#.. #..#.# .#.#.# .#.##."]);
}

export function stalks(hex: string): Sprite[] {
  return marks(hex, ["##... ..###", "...## .##.. #....", "####", "#... .#.. ..##"]);
}

export function specks(hex: string): Sprite[] {
  return marks(hex, ["##... ..... ...#.", "#... ...# .#..", "##"]);
}

export function fallenLeaves(hex: string): Sprite[] {
  return marks(hex, [".## ### #..", "##.. .###"]);
}

export function sprouts(hex: string): Sprite[] {
  return marks(hex, ["##...## ###.### .##.##. ...#...", "...#... .#.#.#. #.###.# ..###.."]);
}

export function glints(hex: string): Sprite[] {
  return marks(hex, [".#. ### .#."]);
}

export function starfish(hex: string): Sprite[] {
  return marks(hex, ["..#.. ##### .###. .#.#."]);
}

export function pebbles(hex: string): Sprite[] {
  return [2, 3].map((radius) =>
    sprite(() => [shadow(oval(1, 1, radius, radius - 1)), patch(oval(0, 0, radius, radius - 0.6), rampOf(hex), domed)]),
  );
}

export function flowers(...petals: readonly string[]): Sprite[] {
  return petals.map((hex) =>
    sprite(() => [
      flat(stencil(0, 1, "#. ## #."), STEM),
      flat(stencil(-1, -2, ".#. ### .#."), rgbOf(hex)),
      flat(dots([0, -1]), GLOW),
    ]),
  );
}

export function sprigs(hex: string): Sprite[] {
  return [
    sprite(() => [
      flat(stencil(-3, 0, "#..#..# .#.#.#. ..###.."), rgbOf("#58664e")),
      patch(stencil(-3, -4, "...#... #..#... #.###.# ##.#.##"), rampOf(hex)),
    ]),
  ];
}

export function toadstools(hex: string): Sprite[] {
  return [
    sprite(() => [
      shadow(oval(1, 2, 3, 1)),
      flat(box(-1, 0, 2, 2), WHITE),
      patch(stencil(-3, -3, ".####. ###### ######"), rampOf(hex)),
      flat(dots([-2, -2, 1, -3]), WHITE),
    ]),
  ];
}
