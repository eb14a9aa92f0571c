/** RGBA pixels, row by row. The art draws into these and knows neither the DOM nor PixiJS. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The pixel that stands on the thing's position, such as the ground between an animal's feet. */
  readonly anchorX: number;
  readonly anchorY: number;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export function createBitmap(width: number, height: number, anchorX = 0, anchorY = 0): Bitmap {
  return { width, height, pixels: new Uint8ClampedArray(width * height * 4), anchorX, anchorY };
}

/** Does nothing outside the bitmap, so shapes may overhang it. */
export function setPixel(bitmap: Bitmap, x: number, y: number, color: Rgb, alpha = 255): void {
  if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return;
  const offset = (y * bitmap.width + x) * 4;
  bitmap.pixels[offset] = color[0];
  bitmap.pixels[offset + 1] = color[1];
  bitmap.pixels[offset + 2] = color[2];
  bitmap.pixels[offset + 3] = alpha;
}

/** Lays `source` over `target` with its anchor at (x, y), each pixel enlarged `zoom` times. */
export function stamp(target: Bitmap, source: Bitmap, x: number, y: number, zoom = 1): void {
  const left = x - source.anchorX * zoom;
  const top = y - source.anchorY * zoom;
  const right = Math.min(target.width, left + source.width * zoom);
  const bottom = Math.min(target.height, top + source.height * zoom);
  for (let row = Math.max(0, top); row < bottom; row++) {
    for (let column = Math.max(0, left); column < right; column++) {
      const from = Math.floor((row - top) / zoom) * source.width + Math.floor((column - left) / zoom);
      blend(target.pixels, (row * target.width + column) * 4, source.pixels, from * 4);
    }
  }
}

function blend(target: Uint8ClampedArray, to: number, source: Uint8ClampedArray, from: number): void {
  const over = (source[from + 3] ?? 0) / 255;
  if (over === 0) return;
  const under = ((target[to + 3] ?? 0) / 255) * (1 - over);
  for (let channel = 0; channel < 3; channel++) {
    const mixed = (source[from + channel] ?? 0) * over + (target[to + channel] ?? 0) * under;
    target[to + channel] = mixed / (over + under);
  }
  target[to + 3] = (over + under) * 255;
}

/** Sets a pixel for each letter that has a colour. */
export function stampPattern(
  bitmap: Bitmap,
  rows: readonly string[],
  colors: Readonly<Record<string, Rgb>>,
  left: number,
  top: number,
): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const color = colors[mark];
      if (color) setPixel(bitmap, left + x, top + y, color);
    }
  }
}
