import type { Bitmap } from "../art/bitmap.ts";

export function canvasOf({ width, height, pixels }: Bitmap): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
