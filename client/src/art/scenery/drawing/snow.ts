import type { Season } from "@builazoo/shared/rules/time";
import { SNOW } from "./palette.ts";
import { type Part, patch, type Sprite, sprite } from "./parts.ts";
import { type Shading, Tone } from "./shading.ts";
import { capOf } from "./shapes.ts";

/** Bright, with a blue lip where the drift ends. */
const drifted: Shading = (shape, x, y) => {
  if (!shape.has(x, y + 1)) return shape.has(x, y - 2) ? Tone.shade : Tone.base;
  return shape.has(x + 2, y + 2) ? Tone.light : Tone.base;
};

/** Marks a part as open to the sky, so that snow settles on it. */
export function exposed(snowDepth: number, part: Part): Part {
  return { ...part, snowDepth };
}

/** In winter, each exposed part is followed by its snow, so that what stands in front still hides both. */
export function weathered(parts: readonly Part[], season: Season): Part[] {
  return parts.flatMap((part) => {
    const { shape, offsetX, offsetY, snowDepth } = part;
    if (season !== "winter" || !snowDepth) return [part];
    return [part, { ...patch(capOf(shape, snowDepth, Math.min(1.4, snowDepth / 5)), SNOW, drifted), offsetX, offsetY }];
  });
}

/** The picture of something that looks the same all year, but for its snow. */
export function outdoors(design: () => readonly Part[]): (season: Season) => Sprite {
  const [clear, snowy] = [sprite(design), sprite(() => weathered(design(), "winter"))];
  return (season) => (season === "winter" ? snowy : clear);
}
