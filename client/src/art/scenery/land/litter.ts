import { rampOf, rgbOf } from "../../ramp.ts";
import { GLOW, WHITE } from "../drawing/palette.ts";
import { flat, patch, type Sprite, shadow, sprite } from "../drawing/parts.ts";
import { domed, Tone } from "../drawing/shading.ts";
import { blob, box, capOf, dots, oval, puddle, stencil, union } from "../drawing/shapes.ts";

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

/** Long grass, lit at its tips. */
export function tussocks(hex: string): Sprite[] {
  const pictures = [
    "....#.... .#..#..#. .#.##.##. #.####### ######### .#######.",
    "..#...#. ..#.#.#. #.####.# ######## .######.",
    ".....#..... ..#..#..... ..##.##..#. #.#####.##. ##########. .#########.",
  ];
  return pictures.map((picture) =>
    sprite(() => [shadow(oval(1, 2, 5, 1.6)), patch(stencil(-4, -4, picture), rampOf(hex))]),
  );
}

/** A cushion of leaves in flower. */
export function posies(leaves: string, ...petals: readonly string[]): Sprite[] {
  return petals.map((hex) =>
    sprite(() => [
      shadow(oval(1, 2, 6, 2)),
      patch(blob(0, -1, 5, 3, 4), rampOf(leaves), domed),
      flat(stencil(-5, -6, ".....#.... ....###... .....#.... .#........ ###.....#. .#.....### ........#."), rgbOf(hex)),
      flat(dots([-4, -2, 0, -5, 3, -1]), GLOW),
    ]),
  );
}

export function stones(hex: string): Sprite[] {
  return [-1, 1].map((side) =>
    sprite(() => [
      shadow(oval(1, 2, 7, 2.4)),
      patch(oval(-2 * side, -1, 4.4, 3.4), rampOf(hex), domed),
      patch(oval(4 * side, 1, 2.6, 2), rampOf(hex), domed),
    ]),
  );
}

export function puddles(hex: string): Sprite[] {
  return [6, 9].map((radius) =>
    sprite(() => {
      const water = puddle(radius, radius * 0.55, radius);
      return [
        flat(water, rgbOf(hex)),
        flat(capOf(water, 1), rampOf(hex)[Tone.shadow]),
        flat(box(-2, 0, 3, 1), WHITE, 170),
      ];
    }),
  );
}

export function leafFalls(...hexes: readonly string[]): Sprite[] {
  return hexes.map((hex) =>
    sprite(() => [
      patch(union(stencil(-5, -3, ".### #### ###."), stencil(2, 0, "##.. #### .###")), rampOf(hex)),
      flat(stencil(-2, 3, "### .##"), rampOf(hex)[Tone.shade]),
    ]),
  );
}

export function tracks(hex: string): Sprite[] {
  return marks(hex, ["##...... ........ ...##... ........ ......##", "#.#.... .#..... ....#.# .....#."]);
}
