import type { Point } from "@builazoo/shared/rules/map/geography";

/** Pictures share a shelf when their heights round up to the same multiple. Tall ones are few, and of many heights. */
const STEP = { low: 8, tall: 48, tallFrom: 64 };

interface Shelf {
  x: number;
  readonly y: number;
  readonly height: number;
}

/** Shares out a sheet among rectangles, in rows. */
export class Shelves {
  /** From the lowest to the tallest. */
  private readonly shelves: Shelf[] = [];
  private usedHeight = 0;

  constructor(private readonly sheet: { readonly width: number; readonly height: number }) {}

  /** Gives the top left corner, or undefined when there is no room left. */
  reserve(width: number, height: number): Point | undefined {
    const step = height > STEP.tallFrom ? STEP.tall : STEP.low;
    const snug = Math.ceil(height / step) * step;
    const lowest = this.shelves.find((shelf) => shelf.height >= height && shelf.x + width <= this.sheet.width);
    const shelf = lowest && lowest.height <= snug ? lowest : (this.add(snug) ?? lowest);
    if (!shelf) return undefined;
    shelf.x += width;
    return { x: shelf.x - width, y: shelf.y };
  }

  private add(height: number): Shelf | undefined {
    if (this.usedHeight + height > this.sheet.height) return undefined;
    const shelf = { x: 0, y: this.usedHeight, height };
    this.usedHeight += height;
    this.shelves.push(shelf);
    this.shelves.sort((a, b) => a.height - b.height);
    return shelf;
  }
}
