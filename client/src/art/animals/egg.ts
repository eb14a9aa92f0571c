import type { Biome, BiomeKey } from "@builazoo/shared/catalog/biomes";
import { type Bitmap, createBitmap, setPixel } from "../bitmap.ts";
import { oklabOf, rampOf } from "../ramp.ts";

const WIDTH = 14;
const HEIGHT = 18;
/** The shell is widest below its middle. */
const WAIST_ROW = 10.6;

/** Rows of a tile that is centred on the shell and repeats across it. No two are alike, for eyes that confuse colours. */
const PATTERNS: Readonly<Record<BiomeKey, string>> = {
  outback: "##.... ##.... ...... ...##. ...##. ......",
  desert: "# # . . .",
  savanna: "##..## #....# ...... ..##.. .####. .####. ..##.. ......",
  steppe: ".##.",
  meadow:
    "............ ............ ...##..##... ..###..###.. ..########.. ....#..#.... ....#..#.... ..########.. ..###..###.. ...##..##... ............ ............ ............",
  forest:
    "............ .....##..... ....####.... ...######... ....####.... ...######... ..########.. .##########. .....##..... .....##..... ............ ............",
  jungle: "##... .##.. ..##. ...## #...#",
  marsh:
    "...####... ..######.. .##....##. .##....##. .##....##. .##....##. ..######.. ...####... .......... ..........",
  lagoon: "#....# #....# .####. ..##.. ..##.. ##..##",
  coast:
    "...... ...... ...... ...... ...... ...... ...... ...... .##... ####.# ###### ###### ###### ###### ###### ######",
  ice_floe:
    "....##.... .#..##..#. ..#.##.#.. ...####... ########## ...####... ..#.##.#.. .#..##..#. ....##.... ..........",
  taiga:
    "...... ...... ...... ...... ...... ...... ..##.. .####. ###### ##..## #....# ...... ...... ...... ...... ......",
  mountain: "#### #### #### #### #### #### #### .##. .##. .... .... .... .... .... .... ....",
  moor: "###... ###... ###... ...### ...### ...###",
  salt_lake:
    ".......... ..##..##.. .########. .########. .########. ..######.. ...####... ....##.... .......... ..........",
};

/** A pale pattern would be lost on a shell lighter than this. */
const PALE_SHELL_FROM = 0.78;

export function patternedEgg({ key, swatch }: Biome): Bitmap {
  const { l, a, b } = oklabOf(swatch);
  const shell = rampOf(swatch);
  const mark = rampOf(l > PALE_SHELL_FROM ? { l: l - 0.28, a, b: 0.7 * b } : { l: 0.96, a: 0.15 * a, b: 0.15 * b });
  const tile = PATTERNS[key].split(" ");
  const egg = createBitmap(WIDTH, HEIGHT, WIDTH / 2, HEIGHT - 1);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      if (isShell(column, row)) {
        setPixel(egg, column, row, (isMarked(tile, column, row) ? mark : shell)[toneAt(column, row)]);
      } else if ([-1, 1].some((step) => isShell(column + step, row) || isShell(column, row + step))) {
        setPixel(egg, column, row, shell[0]);
      }
    }
  }
  return egg;
}

function isShell(column: number, row: number): boolean {
  const below = row + 0.5 - WAIST_ROW;
  const halfHeight = below < 0 ? WAIST_ROW - 0.8 : HEIGHT - 1 - WAIST_ROW;
  return Math.hypot((column + 0.5 - WIDTH / 2) / (WIDTH / 2 - 1), below / halfHeight) <= 1;
}

function isMarked(tile: readonly string[], column: number, row: number): boolean {
  const line = tile[wrapped(row - HEIGHT / 2 - 1, tile.length)] ?? "";
  return line[wrapped(column - WIDTH / 2, line.length)] === "#";
}

/** The place in a repeating tile of a pixel that is `offset` from the tile's middle. */
function wrapped(offset: number, size: number): number {
  const place = offset + Math.floor(size / 2);
  return ((place % size) + size) % size;
}

/** An index into a ramp, by distance from the highlight at the upper left. */
function toneAt(column: number, row: number): 1 | 2 | 3 | 4 {
  const distance = Math.hypot(column - 5, 0.8 * (row - 6));
  if (distance < 2) return 4;
  if (distance < 6) return 3;
  return distance < 8.2 ? 2 : 1;
}
