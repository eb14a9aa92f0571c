import type { Bitmap } from "../art/bitmap.ts";

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export function canvasOf({ width, height, pixels }: Bitmap): HTMLCanvasElement {
  const canvas = blankCanvas(width, height);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
