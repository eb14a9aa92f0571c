import type { Size } from "@builazoo/shared/catalog/species-table";
import type { Rarity } from "@builazoo/shared/rules/animals/animal";
import { type Bitmap, createBitmap, type Rgb, setPixel, stampPattern } from "./bitmap.ts";

const SHADOW = { color: [40, 24, 64], alpha: 56, flatness: 0.36 } as const;
const SHADOW_RADIUS: Record<Size, number> = { small: 9, medium: 13, large: 17 };

const STAR = ["...o...", "oooYooo", "oYYWYYo", ".oYYYo.", ".oYoYo.", ".oo.oo."];
const STAR_COLORS: Readonly<Record<string, Rgb>> = { o: [120, 70, 30], Y: [255, 208, 56], W: [255, 250, 214] };
/** Neighbouring stars share a pixel of outline. */
const STAR_PITCH = 6;

/** What lies under an animal: its shadow and, unless it is common, a star for each degree of rarity. */
export function drawFooting(size: Size, rarity: Rarity): Bitmap {
  const across = SHADOW_RADIUS[size];
  const down = Math.round(across * SHADOW.flatness);
  const reach = Math.max(across, (rarity * STAR_PITCH) / 2);
  const footing = createBitmap(2 * reach + 1, 2 * down + STAR.length, reach, down);
  for (let y = -down; y <= down; y++) {
    for (let x = -across; x <= across; x++) {
      if (Math.hypot(x / across, y / down) < 1) setPixel(footing, reach + x, down + y, SHADOW.color, SHADOW.alpha);
    }
  }

  const stars = rarity > 1 ? rarity : 0;
  for (let star = 0; star < stars; star++) {
    stampPattern(footing, STAR, STAR_COLORS, reach + (star - stars / 2) * STAR_PITCH, 2 * down - 1);
  }
  return footing;
}
