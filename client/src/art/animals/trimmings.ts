import { type Bitmap, createBitmap, type Rgb, setPixel, stampPattern } from "../bitmap.ts";

// Small pictures that go with an animal. The page draws them itself, so they use none of the scenery's drawing code.

const FOAM: Rgb = [255, 253, 246];
const RIPPLE = { frames: 6, flatness: 0.36, spread: 7, alpha: 255 };
/** How much of what is under the water still shows, just under the surface and for how many pixels down. */
const UNDERWATER = { alpha: 90, fadesOver: 12 };

/** The frames of a ring that spreads from a body so many pixels wide. Anchored at its centre. */
export function drawRipples(width: number): Bitmap[] {
  return Array.from({ length: RIPPLE.frames }, (_, frame) => {
    const age = frame / RIPPLE.frames;
    const across = Math.round(0.42 * width + RIPPLE.spread * age);
    const down = Math.round(across * RIPPLE.flatness);
    const ring = createBitmap(2 * across + 1, 2 * down + 1, across, down);
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) {
      const [x, y] = [across * (1 + Math.cos(angle)), down * (1 + Math.sin(angle))];
      setPixel(ring, Math.round(x), Math.round(y), FOAM, RIPPLE.alpha * (1 - age ** 2));
    }
    return ring;
  });
}

/** A frame that stands so many pixels deep in water. It has the same anchor, and a line of foam where it meets the surface. */
export function submerged(frame: Bitmap, depth: number): Bitmap {
  const { width, height, anchorX, anchorY } = frame;
  const wet = { ...frame, pixels: frame.pixels.slice() };
  for (let x = 0; x < width; x++) {
    // The middle of the body is nearest to the viewer, so the line sags there.
    const surface = Math.round(anchorY - depth + 3 * (1 - ((2 * (x - anchorX)) / width) ** 2));
    for (let y = Math.max(0, surface); y < height; y++) {
      const alphaAt = (y * width + x) * 4 + 3;
      if (!wet.pixels[alphaAt]) continue;
      if (y === surface) setPixel(wet, x, y, FOAM);
      else wet.pixels[alphaAt] = UNDERWATER.alpha * (1 - (y - surface) / UNDERWATER.fadesOver);
    }
  }
  return wet;
}

const HEART = [".oo.oo.", "oWRoRRo", "oRRRRRo", "oRRRRRo", ".oRRRo.", "..oRo..", "...o..."];
const HEART_COLORS: Readonly<Record<string, Rgb>> = { o: [140, 36, 72], R: [255, 92, 132], W: [255, 222, 230] };

export function drawLittleHeart(): Bitmap {
  const heart = createBitmap(HEART.length, HEART.length, 3, 3);
  stampPattern(heart, HEART, HEART_COLORS, 0, 0);
  return heart;
}
