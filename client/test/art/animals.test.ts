import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, SPECIES, SPECIES_IDS, type SpeciesId } from "@builazoo/shared/catalog/species";
import { describe, expect, it, vi } from "vitest";
import {
  type Animation,
  drawAnimal,
  drawEgg,
  drawPortrait,
  type Facing,
  FRAME_COUNTS,
  type Look,
} from "../../src/art/animals/sprites.ts";
import type { Bitmap } from "../../src/art/bitmap.ts";
import { oklabOf } from "../../src/art/ramp.ts";
import { remembered } from "../../src/remembered.ts";

const FACINGS: readonly Facing[] = ["se", "sw", "ne", "nw"];
const ANIMATIONS: readonly Animation[] = ["idle", "walk", "eat", "sleep"];

function adult(type: SpeciesId): Look {
  return { type, colorId: SPECIES[type].nativeBiome, baby: false };
}

function standing(look: Look): Bitmap {
  return drawAnimal(look, "idle", "se", 0);
}

function contentOf(bitmap: Bitmap): string {
  return `${bitmap.width}:${Buffer.from(bitmap.pixels).toString("base64")}`;
}

function varietyOf(bitmaps: readonly Bitmap[]): number {
  return new Set(bitmaps.map(contentOf)).size;
}

function opacitiesOf({ width, height, pixels }: Bitmap): number[] {
  return Array.from({ length: width * height }, (_, pixel) => pixels[4 * pixel + 3] ?? 0);
}

function areaOf(bitmap: Bitmap): number {
  return opacitiesOf(bitmap).filter((opacity) => opacity > 0).length;
}

/** The clear pixels between the drawing and the nearest edge of its bitmap. */
function marginOf(bitmap: Bitmap): number {
  return opacitiesOf(bitmap).reduce((margin, opacity, pixel) => {
    const [x, y] = [pixel % bitmap.width, Math.floor(pixel / bitmap.width)];
    return opacity > 0 ? Math.min(margin, x, y, bitmap.width - 1 - x, bitmap.height - 1 - y) : margin;
  }, Number.POSITIVE_INFINITY);
}

const oklabs = new Map<number, ReturnType<typeof oklabOf>>();

/** The colour of each drawn pixel. */
function colorsOf({ pixels }: Bitmap) {
  const words = new DataView(pixels.buffer);
  const colors = [];
  for (let offset = 0; offset < pixels.length; offset += 4) {
    const rgba = words.getUint32(offset);
    if (rgba !== 0) colors.push(remembered(oklabs, rgba, () => oklabOf(`#${rgba.toString(16).padStart(8, "0")}`)));
  }
  return colors;
}

/** Of the two most alike among drawings of one shape: the mean Oklab distance of their pixels, outline and all. */
function leastDistanceAmong(bitmaps: readonly Bitmap[]): number {
  const drawings = bitmaps.map(colorsOf);
  const distances = drawings.flatMap((first, index) =>
    drawings.slice(index + 1).map((second) => {
      const total = first.reduce((sum, { l, a, b }, pixel) => {
        const other = second[pixel] ?? { l, a, b };
        return sum + Math.sqrt((l - other.l) ** 2 + (a - other.a) ** 2 + (b - other.b) ** 2);
      }, 0);
      return total / first.length;
    }),
  );
  return Math.min(...distances);
}

/** Naming the species that break a rule makes a failure easy to read. */
function speciesWhere(breaksRule: (look: Look) => boolean): SpeciesId[] {
  return SPECIES_IDS.filter((type) => breaksRule(adult(type)));
}

describe("an animal's sprite", () => {
  it.each([
    ["small", 18, 38],
    ["medium", 26, 44],
    ["large", 40, 56],
  ])("of a %s species is %i to %i pixels wide", (size, narrowest, widest) => {
    const misfits = speciesWhere((look) => {
      const { width } = standing(look);
      return SPECIES[look.type].size === size && (width < narrowest || width > widest);
    });
    expect(misfits).toEqual([]);
  });

  it("is trimmed, and fills a good part of its box", () => {
    expect(speciesWhere((look) => marginOf(standing(look)) > 0)).toEqual([]);
    const isSparse = (sprite: Bitmap): boolean => areaOf(sprite) < 0.3 * sprite.width * sprite.height;
    expect(speciesWhere((look) => isSparse(standing(look)))).toEqual([]);
  });

  it.each(FACINGS)("is anchored between its feet when facing %s", (facing) => {
    const misplaced = speciesWhere((look) => {
      const { width, height, anchorX, anchorY } = drawAnimal(look, "idle", facing, 0);
      // The camera looks down, so the nearest foot is drawn below the anchor.
      const rowsBelow = height - anchorY;
      return rowsBelow < 1 || rowsBelow > 11 || Math.abs(anchorX / width - 0.5) > 0.25;
    });
    expect(misplaced).toEqual([]);
  });

  it("has an outline that no other species has", () => {
    const outlines = ALL_SPECIES.map(({ id }) => opacitiesOf(standing(adult(id))).join());
    expect(new Set(outlines).size).toBe(75);
  });

  it("differs in each facing", () => {
    const facings = (look: Look): Bitmap[] => FACINGS.map((facing) => drawAnimal(look, "idle", facing, 0));
    expect(speciesWhere((look) => varietyOf(facings(look)) < 4)).toEqual([]);
  });

  it("is smaller for a baby", () => {
    const growth = (look: Look): number => areaOf(standing(look)) / areaOf(standing({ ...look, baby: true }));
    expect(speciesWhere((look) => growth(look) < 1.3)).toEqual([]);
  });

  it("has 15 coats, no two of them nearer than 0.05 in Oklab", () => {
    const coats = (look: Look): Bitmap[] => BIOMES.map(({ id }) => standing({ ...look, colorId: id }));
    expect(speciesWhere((look) => leastDistanceAmong(coats(look)) < 0.05)).toEqual([]);
  });

  it("keeps its shape in another coat", () => {
    const lion = adult("lion");
    expect(opacitiesOf(standing({ ...lion, colorId: lion.colorId + 1 }))).toEqual(opacitiesOf(standing(lion)));
  });

  it("is the same when drawn from scratch", async () => {
    vi.resetModules();
    const fresh = await import("../../src/art/animals/sprites.ts");
    const hasChanged = (look: Look): boolean =>
      contentOf(fresh.drawAnimal(look, "idle", "se", 0)) !== contentOf(standing(look));
    expect(speciesWhere(hasChanged)).toEqual([]);
  });
});

describe("an animation", () => {
  it("shows at least four different steps in a walk", () => {
    const steps = (look: Look): Bitmap[] =>
      Array.from({ length: FRAME_COUNTS.walk }, (_, frame) => drawAnimal(look, "walk", "se", frame));
    expect(speciesWhere((look) => varietyOf(steps(look)) < 4)).toEqual([]);
  });

  it("tells standing, walking, eating and sleeping apart", () => {
    const poses = (look: Look): Bitmap[] => ANIMATIONS.map((animation) => drawAnimal(look, animation, "se", 1));
    expect(speciesWhere((look) => varietyOf(poses(look)) < 4)).toEqual([]);
  });

  it("is lower asleep than standing", () => {
    const staysUp = (look: Look): boolean => drawAnimal(look, "sleep", "se", 0).anchorY >= standing(look).anchorY;
    expect(speciesWhere(staysUp)).toEqual([]);
  });

  it.each(["koala", "meerkat", "penguin", "owl"] as const)("lays the upright %s down to sleep", (type) => {
    const { width, height } = drawAnimal(adult(type), "sleep", "se", 0);
    expect(width).toBeGreaterThan(1.2 * height);
  });

  it.each(ANIMATIONS)("loops when it is %s", (animation) => {
    const frameAt = (frame: number): string => contentOf(drawAnimal(adult("fox"), animation, "se", frame));
    expect(frameAt(FRAME_COUNTS[animation] + 1)).toBe(frameAt(1));
  });

  it.each([-1, 0.5, Number.NaN, Number.POSITIVE_INFINITY])("refuses frame %d", (frame) => {
    expect(() => drawAnimal(adult("fox"), "walk", "se", frame)).toThrow(new RangeError(`There is no frame ${frame}`));
  });
});

describe("a portrait", () => {
  // The tallest, the longest, the widest and the spikiest are the hardest to frame.
  it.each(["giraffe", "crocodile", "stork", "oryx", "elephant", "adder"] as const)(
    "shows the face of the %s from close by",
    (type) => {
      const { width, height, pixels } = drawPortrait(adult(type));
      expect([width, height]).toEqual([192, 192]);
      // Only the glint of an eye is pure white with the near-black of a pupil just below it.
      const isGlint = (pixel: number): boolean =>
        pixels[4 * pixel + 2] === 255 &&
        pixels[4 * (pixel + 5 * width) + 3] === 255 &&
        (pixels[4 * (pixel + 5 * width)] ?? 255) < 80;
      expect(Array.from({ length: width * height }, (_, pixel) => pixel).filter(isGlint).length).toBeGreaterThan(12);
    },
  );

  it("shows the animal's age and coat", () => {
    const lion = adult("lion");
    const looks = [lion, { ...lion, baby: true }, { ...lion, colorId: lion.colorId + 1 }];
    expect(varietyOf(looks.map(drawPortrait))).toBe(3);
  });
});

describe("an egg", () => {
  it("has a shell for each of the 15 colours", () => {
    expect(varietyOf(BIOMES.map(({ id }) => drawEgg(id)))).toBe(15);
  });

  it("differs from every other in pattern too", () => {
    // The pixels where the lightness jumps are the edges of the pattern, whatever its colours.
    const edgesOf = (egg: Bitmap): boolean[] =>
      colorsOf(egg).map(({ l }, pixel, all) => Math.abs(l - (all[pixel + 1]?.l ?? l)) > 0.14);
    const patterns = BIOMES.map(({ id }) => edgesOf(drawEgg(id)));
    const differences = patterns.flatMap((first, index) =>
      patterns.slice(index + 1).map((second) => first.filter((edge, pixel) => edge !== second[pixel]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThanOrEqual(8);
  });
});
