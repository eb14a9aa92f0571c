import { clamp } from "../../../numbers.ts";
import { type Bitmap, createBitmap } from "../../bitmap.ts";
import { type Oklab, oklabOf, type Ramp, rampOf } from "../../ramp.ts";
import { type Appearance, type Diet, MATERIALS, type Material } from "../rig/model.ts";
import { dyeOf } from "./dyes.ts";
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

/** The natural colours in its native biome. In any other, the coat, belly and markings are dyed. */
export function paletteOf(
  { colors, diet }: Pick<Appearance, "colors" | "diet">,
  nativeBiome: number,
  colorId: number,
): Palette {
  const natural: Readonly<Record<Material, string>> = { ...USUAL_COLORS, food: FOOD_COLORS[diet], ...colors };
  const fur: Fur = { coat: furOf(natural.coat), belly: furOf(natural.belly), marking: furOf(natural.marking) };
  const worn: Partial<Record<Material, Oklab>> =
    colorId === nativeBiome ? fur : dyed(fur, dyeOf(colorId, fur.coat, nativeBiome));
  return MATERIALS.map((material) => rampOf(worn[material] ?? natural[material]));
}

type Fur = Readonly<Record<"coat" | "belly" | "marking", Oklab>>;

function furOf(hex: string): Oklab {
  const color = oklabOf(hex);
  return { ...color, l: Math.max(DARKEST_FUR, color.l) };
}

function dyed({ coat, marking }: Fur, dye: Oklab): Fur {
  // Markings stay on the same side of the coat, so that stripes and masks survive any dye.
  const contrast = marking.l > coat.l + 0.12 ? 0.16 : clamp(marking.l - coat.l, -0.3, -0.16);
  const toned = (l: number, strength: number): Oklab => ({
    l: clamp(l, DARKEST_FUR - 0.04, 0.96),
    a: strength * dye.a,
    b: strength * dye.b,
  });
  return { coat: dye, belly: toned(0.58 + 0.42 * dye.l, 0.55), marking: toned(dye.l + contrast, 0.8) };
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
