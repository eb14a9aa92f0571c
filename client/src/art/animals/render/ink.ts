import { FULL_TURN } from "../rig/space.ts";
import { EMPTY, type IndexImage, TONE } from "./index-image.ts";
import { type Hits, NOTHING } from "./raycast.ts";

export interface Pen {
  /** The pixels that a line reaches, as steps from the edge that it follows. */
  readonly reach: readonly { readonly columns: number; readonly rows: number }[];
  /** A part must stand this far in front of another, in pixels of the image, to be lined against it. */
  readonly overlap: number;
  readonly innerTone: number;
}

export function ringOf(radius: number, points: number): Pen["reach"] {
  return Array.from({ length: points }, (_, point) => {
    const angle = (point / points) * FULL_TURN;
    return { columns: Math.round(radius * Math.cos(angle)), rows: Math.round(radius * Math.sin(angle)) };
  });
}

/** Outlines the figure in a dark shade of the colour beside it, and lines parts where they overlap. */
export function ink(image: IndexImage, hits: Hits, pen: Pen): void {
  const { width, height, groups } = hits;
  // Lines only grow from edges, and few pixels are on one.
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const pixel = row * width + column;
      const group = groups[pixel];
      if (group === NOTHING) continue;
      const onEdge =
        (column > 0 && groups[pixel - 1] !== group) ||
        (column < width - 1 && groups[pixel + 1] !== group) ||
        (row > 0 && groups[pixel - width] !== group) ||
        (row < height - 1 && groups[pixel + width] !== group);
      if (onEdge) inkAround(image, hits, pen, column, row);
    }
  }
}

function inkAround(image: IndexImage, hits: Hits, pen: Pen, column: number, row: number): void {
  const { width, height, groups, depths } = hits;
  const edge = row * width + column;
  for (const { columns, rows } of pen.reach) {
    if (column + columns < 0 || column + columns >= width || row + rows < 0 || row + rows >= height) continue;
    const pixel = edge + rows * width + columns;
    if (groups[pixel] === NOTHING) {
      image.materials[pixel] = image.materials[edge] ?? EMPTY;
      image.tones[pixel] = TONE.outline;
    } else if (groups[pixel] !== groups[edge] && (depths[edge] ?? 0) - (depths[pixel] ?? 0) > pen.overlap) {
      image.tones[pixel] = pen.innerTone;
    }
  }
}

/** A lone pixel of one tone reads as dirt, so it takes the tone of a neighbour of its material. */
export function despeckle({ width, materials, tones }: IndexImage): void {
  const steps = [-1, 1, -width, width];
  for (let pixel = width; pixel < materials.length - width; pixel++) {
    if (materials[pixel] === EMPTY) continue;
    const hasTwin = (step: number): boolean =>
      materials[pixel + step] === materials[pixel] && tones[pixel + step] === tones[pixel];
    if (steps.some(hasTwin)) continue;
    const kin = steps.find((step) => materials[pixel + step] === materials[pixel]);
    if (kin !== undefined) tones[pixel] = tones[pixel + kin] ?? TONE.base;
  }
}
