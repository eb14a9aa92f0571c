import { writeFileSync } from "node:fs";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { drawAnimal, drawEgg, drawPortrait, type Look } from "../src/art/animals/sprites.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../src/art/bitmap.ts";

const USAGE = `Usage: npm run art:sheet -- FILE.png [SPECIES...]
Draws every species (portrait, front, back, walk, meal, sleep, baby), the coats and the eggs, or
every pose and colour of those named.`;

const GRASS: Rgb = [150, 196, 112];
const PAPER: Rgb = [246, 236, 212];
const ZOOM = 2;
const CELL_WIDTH = 124;
const ROW_HEIGHT = 200;
/** From the top of a row to the ground that its sprites stand on. */
const GROUND = 160;
const PORTRAIT_WIDTH = 200;
const SPECIES_PER_ROW = 3;

/** Pictures that belong together. A row of the sheet is one or more of them. */
interface Strip {
  readonly portraits: readonly Bitmap[];
  readonly sprites: readonly Bitmap[];
}

function adultOf({ id, nativeBiome }: Species): Look {
  return { type: id, colorId: nativeBiome, baby: false };
}

function standing(look: Look): Bitmap {
  return drawAnimal(look, "idle", "se", 0);
}

function posesStrip(species: Species): Strip {
  const adult = adultOf(species);
  const baby: Look = { ...adult, baby: true };
  return {
    portraits: [drawPortrait(adult), drawPortrait(baby)],
    sprites: [
      ...(["se", "sw", "ne", "nw"] as const).map((facing) => drawAnimal(adult, "idle", facing, 0)),
      ...[1, 4].map((frame) => drawAnimal(adult, "walk", "se", frame)),
      ...[0, 1].map((frame) => drawAnimal(adult, "eat", "se", frame)),
      drawAnimal(adult, "sleep", "se", 0),
      standing(baby),
      drawAnimal(baby, "sleep", "sw", 0),
    ],
  };
}

function colorStrip(draw: (colorId: number) => Bitmap): Strip {
  return { portraits: [], sprites: BIOMES.map((biome) => draw(biome.id)) };
}

function coatsStrip(type: SpeciesId): Strip {
  return colorStrip((colorId) => standing({ type, colorId, baby: false }));
}

function summaryStrip(species: Species): Strip {
  const adult = adultOf(species);
  const poses = (["walk", "eat", "sleep"] as const).map((animation) => drawAnimal(adult, animation, "se", 1));
  return {
    portraits: [drawPortrait(adult)],
    sprites: [standing(adult), drawAnimal(adult, "idle", "nw", 0), ...poses, standing({ ...adult, baby: true })],
  };
}

function overviewRows(): Strip[][] {
  const strips = ALL_SPECIES.map(summaryStrip);
  const rows = Array.from({ length: Math.ceil(strips.length / SPECIES_PER_ROW) }, (_, row) =>
    strips.slice(row * SPECIES_PER_ROW, (row + 1) * SPECIES_PER_ROW),
  );
  return [...rows, [coatsStrip("fox")]];
}

function rowsFor(named: readonly SpeciesId[]): Strip[][] {
  const animals =
    named.length === 0 ? overviewRows() : named.flatMap((id) => [[posesStrip(SPECIES[id])], [coatsStrip(id)]]);
  return [...animals, [colorStrip(drawEgg)]];
}

function widthOf(strips: readonly Strip[]): number {
  return strips.reduce(
    (width, { portraits, sprites }) => width + portraits.length * PORTRAIT_WIDTH + sprites.length * CELL_WIDTH,
    0,
  );
}

function filled(width: number, height: number, color: Rgb): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) setPixel(bitmap, x, y, color);
  return bitmap;
}

function stampStrip(sheet: Bitmap, { portraits, sprites }: Strip, left: number, top: number): void {
  for (const [index, portrait] of portraits.entries()) {
    const card = filled(portrait.width, portrait.height, PAPER);
    stamp(card, portrait, 0, 0);
    stamp(sheet, card, left + index * PORTRAIT_WIDTH, top);
  }
  const firstCenter = left + portraits.length * PORTRAIT_WIDTH + CELL_WIDTH / 2;
  for (const [index, sprite] of sprites.entries())
    stamp(sheet, sprite, firstCenter + index * CELL_WIDTH, top + GROUND, ZOOM);
}

function layOut(rows: readonly (readonly Strip[])[]): Bitmap {
  const sheet = filled(Math.max(...rows.map(widthOf)), rows.length * ROW_HEIGHT, GRASS);
  for (const [rowIndex, row] of rows.entries()) {
    for (const [index, strip] of row.entries())
      stampStrip(sheet, strip, widthOf(row.slice(0, index)), rowIndex * ROW_HEIGHT);
  }
  return sheet;
}

function encode({ width, height, pixels }: Bitmap): Buffer {
  const png = new PNG({ width, height });
  png.data.set(pixels);
  return PNG.sync.write(png);
}

function speciesNamed(name: string): SpeciesId {
  const species = ALL_SPECIES.find(({ id }) => id === name);
  if (!species) throw new RangeError(`There is no species "${name}".`);
  return species.id;
}

function main(): void {
  const [file, ...names] = process.argv.slice(2);
  if (!file?.toLowerCase().endsWith(".png")) throw new RangeError("Name the PNG file to write.");
  writeFileSync(file, encode(layOut(rowsFor(names.map(speciesNamed)))));
  console.log(`Wrote ${file}`);
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
