import type { Size } from "@builazoo/shared/catalog/species-table";
import type { Rarity } from "@builazoo/shared/rules/animal";
import { type Bitmap, createBitmap, type Rgb, setPixel } from "./bitmap.ts";

const SHADOW = { color: [40, 24, 64], alpha: 56, flatness: 0.36 } as const;
const SHADOW_RADIUS: Record<Size, number> = { small: 9, medium: 13, large: 17 };

const INK: Rgb = [52, 36, 54];
/** The stars are counted, so their colour is only a second cue. */
const STAR_COLORS: Record<Rarity, Rgb | undefined> = {
  1: undefined,
  2: [236, 244, 250],
  3: [110, 205, 255],
  4: [226, 150, 255],
  5: [255, 214, 64],
};
const STAR = ["..o..", ".o#o.", "o###o", ".o#o.", "..o.."];
/** Neighbouring stars share a pixel of outline. */
const STAR_PITCH = STAR.length - 1;

/** What lies under an animal: its shadow and, unless it is common, a star for each degree of rarity. */
export function drawFooting(size: Size, rarity: Rarity): Bitmap {
  const across = SHADOW_RADIUS[size];
  const down = Math.round(across * SHADOW.flatness);
  const reach = Math.max(across, rarity * STAR_PITCH);
  const footing = createBitmap(2 * reach + 1, 2 * down + STAR.length, reach, down);
  for (let y = -down; y <= down; y++) {
    for (let x = -across; x <= across; x++) {
      if (Math.hypot(x / across, y / down) < 1) setPixel(footing, reach + x, down + y, SHADOW.color, SHADOW.alpha);
    }
  }

  const color = STAR_COLORS[rarity];
  const left = reach - (rarity * STAR_PITCH) / 2;
  for (let star = 0; color && star < rarity; star++) drawStar(footing, left + star * STAR_PITCH, 2 * down - 1, color);
  return footing;
}

function drawStar(footing: Bitmap, left: number, top: number, color: Rgb): void {
  for (const [y, row] of STAR.entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== ".") setPixel(footing, left + x, top + y, mark === "#" ? color : INK);
    }
  }
}
