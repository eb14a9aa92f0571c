import { clamp } from "../../../numbers.ts";
import { type Bitmap, createBitmap } from "../../bitmap.ts";
import { type Oklab, oklabOf, type Ramp, rampOf } from "../../ramp.ts";
import { type Appearance, type Diet, MATERIALS, type Material } from "../rig/model.ts";
import { EMPTY, type IndexImage, STEPS_PER_TONE } from "./index-image.ts";

/** A ramp for each of `MATERIALS`, in order. */
export type Palette = readonly Ramp[];

const USUAL_COLORS = {
  belly: "#fff1da",
  marking: "#6f4630",
  accent: "#f6a93b",
  horn: "#f7e8c6",
  pink: "#f39aa6",
  dark: "#332838",
  white: "#ffffff",
} as const;

const FOOD_COLORS: Readonly<Record<Diet, string>> = {
  leaves: "#58c43e",
  meat: "#dc4a52",
  fish: "#8cc7ea",
  seeds: "#f2cd55",
  fruit: "#f2663a",
};

/** Below this lightness the tones of a ramp run together, and eyes vanish into the fur. */
const DARKEST_FUR = 0.42;
/** A tint nearer than this to the natural coat would pass for it. */
const LEAST_TINT_DISTANCE = 0.09;

/** The natural colours, or with a `swatch`, the coat, belly and markings tinted toward it. */
export function paletteOf({ colors, diet }: Pick<Appearance, "colors" | "diet">, swatch?: string): Palette {
  const natural: Readonly<Record<Material, string>> = { ...USUAL_COLORS, food: FOOD_COLORS[diet], ...colors };
  const fur: Fur = { coat: oklabOf(natural.coat), belly: oklabOf(natural.belly), marking: oklabOf(natural.marking) };
  const worn: Partial<Record<Material, Oklab>> = swatch ? tinted(fur, oklabOf(swatch)) : fur;
  return MATERIALS.map((material) => {
    const color = worn[material];
    return rampOf(color ? { ...color, l: Math.max(DARKEST_FUR, color.l) } : natural[material]);
  });
}

type Fur = Readonly<Record<"coat" | "belly" | "marking", Oklab>>;

function tinted(natural: Fur, swatch: Oklab): Fur {
  const { coat, marking } = natural;
  const distance = Math.hypot(coat.l - swatch.l, coat.a - swatch.a, coat.b - swatch.b);
  const shift = distance < LEAST_TINT_DISTANCE ? (swatch.l < coat.l ? -1 : 1) * (LEAST_TINT_DISTANCE - distance) : 0;
  const lightness = swatch.l + shift;
  // Markings stay on the same side of the coat, so that stripes and masks survive any tint.
  const contrast = marking.l > coat.l ? 0.18 : clamp(marking.l - coat.l, -0.36, -0.16);
  const dyed = (l: number, strength: number): Oklab => ({ l, a: strength * swatch.a, b: strength * swatch.b });
  return {
    coat: dyed(lightness, 0.95),
    belly: dyed(clamp(lightness + 0.24, 0.84, 0.96), 0.32),
    marking: dyed(Math.min(0.95, lightness + contrast), 0.7),
  };
}

export function colorize(image: IndexImage, palette: Palette): Bitmap {
  const bitmap = createBitmap(image.width, image.height, image.anchorX, image.anchorY);
  for (let pixel = 0; pixel < image.materials.length; pixel++) {
    const material = image.materials[pixel] ?? EMPTY;
    if (material === EMPTY) continue;
    const tone = (image.tones[pixel] ?? 0) / STEPS_PER_TONE;
    const darker = palette[material - 1]?.[Math.floor(tone)];
    const lighter = palette[material - 1]?.[Math.ceil(tone)];
    if (!darker || !lighter) throw new RangeError(`The palette has no tone ${tone} of material ${material}`);
    const share = tone - Math.floor(tone);
    bitmap.pixels[4 * pixel] = darker[0] + (lighter[0] - darker[0]) * share;
    bitmap.pixels[4 * pixel + 1] = darker[1] + (lighter[1] - darker[1]) * share;
    bitmap.pixels[4 * pixel + 2] = darker[2] + (lighter[2] - darker[2]) * share;
    bitmap.pixels[4 * pixel + 3] = 255;
  }
  return bitmap;
}
