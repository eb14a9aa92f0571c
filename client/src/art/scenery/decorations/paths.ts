import { PATH_STYLES, type PathStyle } from "@builazoo/shared/catalog/decorations";
import { hash } from "@builazoo/shared/rules/hash";
import { Cover, coverAt, type Plot, type Tile, tileIndex } from "@builazoo/shared/rules/land/plot";
import { type Bitmap, type Rgb, setPixel, stamp } from "../../bitmap.ts";
import { type Ramp, rampOf } from "../../ramp.ts";
import { pick } from "../drawing/chance.ts";
import { BARK, BLUE, GOLD, STONE } from "../drawing/palette.ts";
import { assemble, flat, patch } from "../drawing/parts.ts";
import { Tone } from "../drawing/shading.ts";
import { box } from "../drawing/shapes.ts";
import { TILE } from "../ground.ts";
import { plates } from "../land/noise.ts";
import { tilesOf } from "../land/survey.ts";

interface Paving {
  readonly kerb: Ramp;
  /** x and y count from the plot's corner, so the pattern runs on from tile to tile. */
  readonly colorAt: (x: number, y: number) => Rgb;
}

const ramps = (...hexes: readonly string[]): Ramp[] => hexes.map((hex) => rampOf(hex));

const CHIPS = ramps("#a87650", "#a87650", "#b8865a", "#986848");
const BRICKS = ramps("#d4846a", "#d88e70", "#cc7a64", "#de9a78");
const PLANKS = ramps("#dcb27c", "#d4a672", "#e2bc88");
const FLAGS = ramps("#b8bcc8", "#c4c4cc", "#aab2c4", "#c8c0bc");
const GROUT = rampOf("#94a888");
const TESSERAE = {
  cream: rampOf("#f6ecd4"),
  blue: rampOf("#6cb0e0"),
  teal: rampOf("#84d0c4"),
  coral: rampOf("#f09078"),
};

const flagAt = plates(16, 20, 11);

function chips(x: number, y: number): Rgb {
  const [column, row] = [Math.floor((x + 2 * (y >> 1)) / 3), y >> 1];
  const tone = pick(
    [Tone.shade, Tone.base, Tone.base, Tone.base, y % 2 === 0 ? Tone.light : Tone.shade],
    hash(column, row, 1),
  );
  return pick(CHIPS, hash(column, row))[tone];
}

/** Laid in herringbone: each brick is two squares of 4 pixels, lying or standing. */
function bricks(x: number, y: number): Rgb {
  const [column, row] = [x >> 2, y >> 2];
  const place = (column - row) & 3;
  const [left, top] = [column - Number(place === 1), row - Number(place === 2)];
  const [width, height] = place < 2 ? [8, 4] : [4, 8];
  const [across, down] = [x - 4 * left, y - 4 * top];
  const brick = pick(BRICKS, hash(left, top));
  if (across === width - 1 || down === height - 1) return brick[Tone.shade];
  return brick[down === 0 ? Tone.light : Tone.base];
}

function planks(x: number, y: number): Rgb {
  const row = Math.floor(y / 8);
  const along = x + 16 * (row % 2) + 5 * (row % 3);
  const plank = pick(PLANKS, hash(Math.floor(along / TILE), row));
  const [across, down] = [along % TILE, y % 8];
  const isNail = (across === 2 || across === TILE - 2) && (down === 2 || down === 5);
  if (down === 7 || across === 0 || isNail) return plank[Tone.shadow];
  if (down === 0) return plank[Tone.light];
  return plank[hash(Math.floor((x + 3 * y) / 7), y) < 0.1 ? Tone.shade : Tone.base];
}

function flagstones(x: number, y: number): Rgb {
  const flag = flagAt(x, y);
  const stone = pick(FLAGS, flag);
  if (flag !== flagAt(x + 1, y) || flag !== flagAt(x, y + 1)) return GROUT[Tone.shade];
  if (flag !== flagAt(x, y + 2)) return stone[Tone.shade];
  return stone[flag !== flagAt(x, y - 1) || flag !== flagAt(x - 1, y) ? Tone.light : Tone.base];
}

/** A star in the middle of each tile, and a diamond where four tiles meet. */
function mosaic(x: number, y: number): Rgb {
  const fromMiddle = (place: number): number => Math.abs(((place % TILE) >> 1) - 7.5);
  const [across, down] = [fromMiddle(x), fromMiddle(y)];
  const [diamond, square] = [across + down, Math.max(across, down)];
  const { cream, blue, teal, coral } = TESSERAE;
  const rings: readonly (readonly [boolean, Ramp])[] = [
    [diamond <= 2, GOLD],
    [diamond <= 3, cream],
    [diamond <= 6 || square <= 3.5, blue],
    [diamond >= 14, coral],
    [diamond === 11 || diamond === 12, teal],
  ];
  const tessera = rings.find(([isInside]) => isInside)?.[1] ?? cream;
  return tessera[hash(x >> 1, y >> 1) < 0.25 ? Tone.light : Tone.base];
}

const PAVINGS: Readonly<Record<Exclude<PathStyle, "plain">, Paving>> = {
  bark: { kerb: rampOf("#c49a64"), colorAt: chips },
  brick: { kerb: rampOf("#e6d2b8"), colorAt: bricks },
  boardwalk: { kerb: BARK, colorAt: planks },
  flagstone: { kerb: STONE, colorAt: flagstones },
  mosaic: { kerb: BLUE, colorAt: mosaic },
};

/** How far a kerb reaches past its tile. That is enough to hide the ragged edge of the plain path beneath. */
export const KERB_WIDTH = 3;

export type PavedTile = Tile & { readonly style: Exclude<PathStyle, "plain"> };

export function pave(ground: Bitmap, plot: Plot): void {
  const paved = tilesOf(plot).flatMap(({ x, y }): PavedTile[] => {
    const style = PATH_STYLES[plot.styles[tileIndex(plot, x, y)] ?? 0] ?? "plain";
    return coverAt(plot, x, y) === Cover.path && style !== "plain" ? [{ x, y, style }] : [];
  });
  paveTiles(ground, paved);
}

/** Every tile gets a kerb all round, and the paving then hides those between neighbours. */
export function paveTiles(ground: Bitmap, tiles: readonly PavedTile[]): void {
  const slab = (reach: number) => box(-reach, -reach, TILE + 2 * reach, TILE + 2 * reach, reach);
  const styles = [...new Set(tiles.map(({ style }) => style))];
  const courses = [
    (kerb: Ramp) => flat(slab(KERB_WIDTH), kerb[Tone.shadow]),
    (kerb: Ramp) => patch(slab(KERB_WIDTH - 1), kerb, (_shape, x, y) => ((x + y) % 8 === 0 ? Tone.shade : Tone.base)),
  ];
  for (const course of courses) {
    for (const style of styles) {
      const picture = assemble([course(PAVINGS[style].kerb)]);
      for (const { x, y } of tiles.filter((tile) => tile.style === style)) {
        stamp(ground, picture, ground.anchorX + x * TILE, ground.anchorY + y * TILE);
      }
    }
  }
  for (const tile of tiles) lay(ground, tile);
}

function lay(ground: Bitmap, { x: column, y: row, style }: PavedTile): void {
  const { colorAt } = PAVINGS[style];
  for (let y = row * TILE; y < (row + 1) * TILE; y++) {
    for (let x = column * TILE; x < (column + 1) * TILE; x++) {
      setPixel(ground, ground.anchorX + x, ground.anchorY + y, colorAt(x, y));
    }
  }
}
