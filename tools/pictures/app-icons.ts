import { mkdirSync, writeFileSync } from "node:fs";
import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { paintSmoothEyes } from "../../client/src/art/animals/render/eyes.ts";
import { cameraAt } from "../../client/src/art/animals/render/frame.ts";
import { TONE } from "../../client/src/art/animals/render/index-image.ts";
import { ink, ringOf } from "../../client/src/art/animals/render/ink.ts";
import { colorize, paletteOf } from "../../client/src/art/animals/render/palette.ts";
import { boundsOf, raycast } from "../../client/src/art/animals/render/raycast.ts";
import { castShadows, shade, smoothTone } from "../../client/src/art/animals/render/shade.ts";
import { type Figure, pose } from "../../client/src/art/animals/rig/pose.ts";
import { MODELS } from "../../client/src/art/animals/species/models.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../../client/src/art/bitmap.ts";
import { drawIcon } from "../../client/src/art/scenery/icons.ts";
import { packageFile } from "../../server/src/host/package-files.ts";

// Draws the app's icons: the head of the game's lion, before the sky and the hill of the welcome page.

const FOLDER = packageFile("client/public/icons");
/** Each icon is drawn this large and then shrunk, which smooths its edges. */
const SIDE = 1536;
/** The share of the side that the mane takes. A launcher may cut a maskable icon down to a circle of 80%. */
const MANE = { whole: 0.78, masked: 0.66 };
const CORNER_RADIUS = 0.22;
const NIB = [1, 2, 4, 6, 8, 10, 12, 14, 16].flatMap((radius) => ringOf(radius, 8 * radius));

const SKY: Rgb = [143, 216, 242];
const HAZE: Rgb = [223, 246, 255];
const BROW: Rgb = [127, 191, 69];
const GRASS: Rgb = [95, 165, 82];

function poseLion(zoom: number): Figure {
  return pose(
    MODELS.lion,
    false,
    { animation: "idle", phase: 0, viewerSide: 1, facesAway: false },
    cameraAt(6, 72, zoom),
  );
}

function drawLion(share: number): Bitmap {
  const measured = boundsOf(poseLion(10).head);
  const figure = poseLion((10 * share * SIDE) / (measured.right - measured.left));
  const { left, right, top, bottom } = boundsOf(figure.head);
  const anchor = { anchorX: (SIDE - left - right) / 2, anchorY: (SIDE + top + bottom) / 2 };
  const hits = raycast(figure.head, { width: SIDE, height: SIDE, ...anchor });
  const image = shade(hits, figure.head, figure.zoom, smoothTone);
  castShadows(image, hits, 0.16 * figure.headRadius, figure.headRadius / 2);
  ink(image, hits, { reach: NIB, overlap: 0.3 * figure.headRadius, innerTone: TONE.shadow / 2 });
  paintSmoothEyes(image, hits, figure);
  const { nativeBiome } = SPECIES.lion;
  const lion = colorize(image, paletteOf(MODELS.lion, nativeBiome, biomeOf(nativeBiome).id));
  return { ...lion, anchorX: 0, anchorY: 0 };
}

/** `x` and `y` run from 0 to 1. */
function landscapeAt(x: number, y: number): Rgb {
  const underBrow = y - 0.68 - 0.3 * (x - 0.5) ** 2;
  if (underBrow > 0) return underBrow < 0.035 ? BROW : GRASS;
  const mixed = (channel: 0 | 1 | 2): number => SKY[channel] + (HAZE[channel] - SKY[channel]) * (y / 0.75) ** 2;
  return [mixed(0), mixed(1), mixed(2)];
}

function drawSquare(share: number): Bitmap {
  const square = createBitmap(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) setPixel(square, x, y, landscapeAt(x / SIDE, y / SIDE));
  stamp(square, drawLion(share), 0, 0);
  return square;
}

/** Its corners keep their colour, so that shrinking gives them no dark fringe. */
function rounded(square: Bitmap): Bitmap {
  const pastStraight = (at: number): number => Math.max(0, Math.abs((at + 0.5) / SIDE - 0.5) - 0.5 + CORNER_RADIUS);
  const isCutOff = (pixel: number): boolean =>
    Math.hypot(pastStraight(pixel % SIDE), pastStraight(Math.floor(pixel / SIDE))) > CORNER_RADIUS;
  return { ...square, pixels: square.pixels.map((value, at) => (at % 4 === 3 && isCutOff(at >> 2) ? 0 : value)) };
}

function shrunk({ pixels }: Bitmap, side: number): Bitmap {
  const [sums, counts] = [new Float64Array(4 * side * side), new Float64Array(4 * side * side)];
  const scaled = (at: number): number => Math.floor((at * side) / SIDE);
  pixels.forEach((value, at) => {
    const to = 4 * (scaled(Math.floor(at / 4 / SIDE)) * side + scaled((at >> 2) % SIDE)) + (at % 4);
    sums[to] = (sums[to] ?? 0) + value;
    counts[to] = (counts[to] ?? 0) + 1;
  });
  return { ...createBitmap(side, side), pixels: Uint8ClampedArray.from(sums, (sum, at) => sum / (counts[at] ?? 1)) };
}

/** For Android's status bar, which shows only its shape: a paw, without the outline that would join its toes. */
function drawBadge(): Bitmap {
  const paw = drawIcon("paw");
  const isOutline = (at: number): boolean => (paw.pixels[at - 3] ?? 0) < 100;
  const pixels = paw.pixels.map((value, at) => (at % 4 < 3 ? 255 : isOutline(at) ? 0 : value));
  const badge = createBitmap(96, 96);
  stamp(badge, { ...paw, pixels }, 48, 48, 6);
  return badge;
}

function write(name: string, { width, height, pixels }: Bitmap): void {
  const png = new PNG({ width, height });
  png.data.set(pixels);
  writeFileSync(`${FOLDER}/${name}.png`, PNG.sync.write(png, { deflateStrategy: 0 }));
}

const whole = drawSquare(MANE.whole);
mkdirSync(FOLDER, { recursive: true });
for (const side of [192, 512]) write(`any-${side}`, shrunk(rounded(whole), side));
write("maskable-512", shrunk(drawSquare(MANE.masked), 512));
write("apple-180", shrunk(whole, 180));
write("badge-96", drawBadge());
console.log(`Wrote the icons in ${FOLDER}`);
