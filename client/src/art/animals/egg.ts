import { hash } from "@builazoo/shared/rules/hash";
import { type Bitmap, createBitmap, setPixel } from "../bitmap.ts";
import { oklabOf, rampOf } from "../ramp.ts";

const WIDTH = 14;
const HEIGHT = 18;
/** The shell is widest below its middle. */
const WAIST_ROW = 10.6;

/** Each speckle's middle and radius, in pixels. */
const SPECKLES = [
  { x: 8.6, y: 4.6, radius: 1.5 },
  { x: 3.6, y: 9.4, radius: 1.8 },
  { x: 10.2, y: 10.4, radius: 2 },
  { x: 6, y: 14.2, radius: 1.6 },
] as const;
const FLECK_SHARE = 0.05;

export function speckledEgg(swatch: string): Bitmap {
  const { a, b } = oklabOf(swatch);
  const shell = rampOf({ l: 0.93, a: 0.22 * a, b: 0.22 * b + 0.01 });
  const speckle = rampOf(swatch);
  const egg = createBitmap(WIDTH, HEIGHT, WIDTH / 2, HEIGHT - 1);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      if (isShell(column, row)) {
        setPixel(egg, column, row, (isSpeckle(column, row) ? speckle : shell)[toneAt(column, row)]);
      } else if ([-1, 1].some((step) => isShell(column + step, row) || isShell(column, row + step))) {
        setPixel(egg, column, row, speckle[0]);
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

function isSpeckle(column: number, row: number): boolean {
  const inSpot = SPECKLES.some(({ x, y, radius }) => Math.hypot(column + 0.5 - x, row + 0.5 - y) < radius);
  return inSpot || hash(column, row) < FLECK_SHARE;
}

/** An index into a ramp, by distance from the highlight at the upper left. */
function toneAt(column: number, row: number): 1 | 2 | 3 | 4 {
  const distance = Math.hypot(column - 5, 0.8 * (row - 6));
  if (distance < 2) return 4;
  if (distance < 6) return 3;
  return distance < 8.2 ? 2 : 1;
}
