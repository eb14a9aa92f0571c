import type { Material } from "../rig/model.ts";
import type { Figure, PosedEye } from "../rig/pose.ts";
import { EMPTY, type IndexImage, materialCode, TONE } from "./index-image.ts";
import type { Hits } from "./raycast.ts";

// Eyes are stamped on the finished drawing: ray-cast at sprite size, they would flicker and smear.

type Dab = readonly [material: Material, tone: number];

const PUPIL: Dab = ["dark", TONE.outline];
const GLINT: Dab = ["white", TONE.base];

/** Rows of pixels: `#` is pupil, `*` glint and `o` iris. */
const STAMPS = {
  wide: [" ##", "#*#", "###", " ##"],
  open: ["*#", "##", "##"],
  small: ["*#", "##"],
  ringed: ["o*#", "o##", " oo"],
  sidelong: ["#", "#"],
  shutWide: ["    ", "#  #", " ## "],
  shut: ["   ", "   ", "###"],
  shutSidelong: ["  ", "  ", "##"],
} as const;

/** How squarely an eye must face the viewer to show at all, and to show at full width. */
const GLIMPSED_FROM = 0.05;
const FACING_FROM = 0.36;
/** An eye further than this behind what its pixel shows, in head units, is hidden. */
const DEEPEST_EYE = 0.6;
const SMALL_EYE_SHARE = 0.8;
const SMALLEST_HEAD_FOR_TALL_EYES = 3.9;
const SMALLEST_HEAD_FOR_CURVED_LIDS = 5;
const SMALLEST_HEAD_FOR_WIDE_EYES = 7.2;

export function stampPixelEyes(image: IndexImage, hits: Hits, figure: Figure): void {
  for (const eye of visibleEyes(hits, figure)) {
    const rows = stampFor(eye, figure.headRadius);
    const left = Math.round(image.anchorX + eye.center[0] - (rows[0]?.length ?? 0) / 2);
    const top = Math.round(image.anchorY - eye.center[1] - rows.length / 2);
    const dabs: Readonly<Record<string, Dab>> = { "#": PUPIL, "*": GLINT, o: [eye.iris ?? "white", TONE.base] };
    for (const [row, symbols] of rows.entries()) {
      for (const [column, symbol] of [...symbols].entries()) dab(image, left + column, top + row, dabs[symbol]);
    }
  }
}

export function paintSmoothEyes(image: IndexImage, hits: Hits, figure: Figure): void {
  for (const eye of visibleEyes(hits, figure)) {
    const halfHeight = 0.25 * figure.headRadius * (eye.small ? SMALL_EYE_SHARE : 1);
    const halfWidth = halfHeight * (0.52 + 0.32 * eye.gaze[2]);
    const [centerX, centerY] = [image.anchorX + eye.center[0], image.anchorY - eye.center[1]];
    const reach = Math.ceil(1.4 * halfHeight);
    for (let row = Math.round(centerY) - reach; row <= centerY + reach; row++) {
      for (let column = Math.round(centerX) - reach; column <= centerX + reach; column++) {
        dab(image, column, row, smoothEyeDab(eye, (column - centerX) / halfWidth, (row - centerY) / halfHeight));
      }
    }
  }
}

/** (x, y) runs from −1 to 1 across the pupil, with y down. */
function smoothEyeDab({ iris }: PosedEye, x: number, y: number): Dab | undefined {
  const radius = Math.hypot(x, y);
  if (radius > 1) return iris && radius < 1.32 ? [iris, TONE.base] : undefined;
  if (Math.hypot(x + 0.28, 1.2 * (y + 0.38)) < 0.4 || Math.hypot(x - 0.36, y - 0.42) < 0.15) return GLINT;
  return y > 0.25 && radius < 0.8 ? ["dark", TONE.light] : PUPIL;
}

function stampFor(eye: PosedEye, headRadius: number): readonly string[] {
  const sidelong = eye.gaze[2] < FACING_FROM;
  if (sidelong) return eye.shut ? STAMPS.shutSidelong : STAMPS.sidelong;
  if (eye.shut) return headRadius >= SMALLEST_HEAD_FOR_CURVED_LIDS ? STAMPS.shutWide : STAMPS.shut;
  if (eye.iris) return STAMPS.ringed;
  const size = eye.small ? SMALL_EYE_SHARE * headRadius : headRadius;
  if (size >= SMALLEST_HEAD_FOR_WIDE_EYES) return STAMPS.wide;
  return size >= SMALLEST_HEAD_FOR_TALL_EYES ? STAMPS.open : STAMPS.small;
}

function visibleEyes(hits: Hits, { eyes, headRadius }: Figure): PosedEye[] {
  return eyes.filter(({ center, gaze }) => {
    const pixel = Math.floor(hits.anchorY - center[1]) * hits.width + Math.floor(hits.anchorX + center[0]);
    return gaze[2] > GLIMPSED_FROM && (hits.depths[pixel] ?? 0) - center[2] < DEEPEST_EYE * headRadius;
  });
}

/** Leaves the background and the outline alone. */
function dab(image: IndexImage, column: number, row: number, paint: Dab | undefined): void {
  const pixel = row * image.width + column;
  if (!paint || (image.materials[pixel] ?? EMPTY) === EMPTY || image.tones[pixel] === TONE.outline) return;
  image.materials[pixel] = materialCode(paint[0]);
  image.tones[pixel] = paint[1];
}
