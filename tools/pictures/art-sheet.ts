import { writeFileSync } from "node:fs";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { drawAnimal, drawEgg, drawPortrait, type Look } from "../../client/src/art/animals/sprites.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../../client/src/art/bitmap.ts";
import { drawDecorationSheet } from "./decoration-sheet.ts";

const USAGE = `Usage: npm run art:sheet -- FILE.png [SPECIES...]
       npm run art:sheet -- FILE.png decorations [GROUP...]
Draws every species (portrait, front, back, walk, meal, sleep, baby), the coats and the eggs, or
every pose and colour of those named. Or draws every decoration, or the named groups in each season.`;

const GRASS: Rgb = [150, 196, 112];
const PAPER: Rgb = [246, 236, 212];
const ZOOM = 2;
const CELL_WIDTH = 120;
const ROW_HEIGHT = 244;
/** From the top of a row to the ground under each of its two lines of sprites. */
const UPPER_GROUND = 124;
const LOWER_GROUND = 218;
const GUTTER = 28;
const PORTRAIT_TOP = 26;
const PORTRAIT_WIDTH = 200;

/** Pictures that belong together. A row of the sheet is one or more of them. */
interface Strip {
  readonly portraits: readonly Bitmap[];
  readonly sprites: readonly Bitmap[];
  /** Drawn under the others, and no more numerous. */
  readonly lowerSprites: readonly Bitmap[];
}

function adultOf({ id, nativeBiome }: Species): Look {
  return { type: id, colorId: nativeBiome, baby: false };
}

function standing(look: Look): Bitmap {
  return drawAnimal(look, "idle", "se", 0);
}

function coatsOf(type: SpeciesId): Bitmap[] {
  return BIOMES.map(({ id }) => standing({ type, colorId: id, baby: false }));
}

function eggs(): Bitmap[] {
  return BIOMES.map(({ id }) => drawEgg(id));
}

function detailStrip(species: Species): Strip {
  const adult = adultOf(species);
  const baby: Look = { ...adult, baby: true };
  return {
    portraits: [drawPortrait(adult), drawPortrait(baby)],
    sprites: [
      ...(["se", "sw", "ne", "nw"] as const).map((facing) => drawAnimal(adult, "idle", facing, 0)),
      ...[0, 1, 2, 3, 4, 5].map((frame) => drawAnimal(adult, "walk", "se", frame)),
      ...[0, 1].map((frame) => drawAnimal(adult, "eat", "se", frame)),
      drawAnimal(adult, "sleep", "se", 0),
      standing(baby),
      drawAnimal(baby, "sleep", "sw", 0),
    ],
    lowerSprites: coatsOf(species.id),
  };
}

function summaryStrip(species: Species): Strip {
  const adult = adultOf(species);
  return {
    portraits: [drawPortrait(adult)],
    sprites: [standing(adult), drawAnimal(adult, "idle", "ne", 0), drawAnimal(adult, "walk", "se", 3)],
    lowerSprites: [
      drawAnimal(adult, "eat", "se", 0),
      drawAnimal(adult, "sleep", "se", 0),
      standing({ ...adult, baby: true }),
    ],
  };
}

function rowsFor(named: readonly SpeciesId[]): Strip[][] {
  const colors: Strip = { portraits: [], sprites: eggs(), lowerSprites: named.length === 0 ? coatsOf("lion") : [] };
  if (named.length === 0) return [...BIOMES.map(({ id }) => nativesOf(id).map(summaryStrip)), [colors]];
  return [...named.map((id) => [detailStrip(SPECIES[id])]), [colors]];
}

function widthOf(strips: readonly Strip[]): number {
  return strips.reduce(
    (width, { portraits, sprites }) => width + portraits.length * PORTRAIT_WIDTH + sprites.length * CELL_WIDTH + GUTTER,
    0,
  );
}

function filled(width: number, height: number, color: Rgb): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) setPixel(bitmap, x, y, color);
  return bitmap;
}

function stampStrip(sheet: Bitmap, { portraits, sprites, lowerSprites }: Strip, left: number, top: number): void {
  for (const [index, portrait] of portraits.entries()) {
    const card = filled(portrait.width, portrait.height, PAPER);
    stamp(card, portrait, 0, 0);
    stamp(sheet, card, left + index * PORTRAIT_WIDTH, top + PORTRAIT_TOP);
  }
  const firstCenter = left + portraits.length * PORTRAIT_WIDTH + CELL_WIDTH / 2;
  stampLine(sheet, sprites, firstCenter, top + UPPER_GROUND);
  stampLine(sheet, lowerSprites, firstCenter, top + LOWER_GROUND);
}

function stampLine(sheet: Bitmap, sprites: readonly Bitmap[], firstCenter: number, ground: number): void {
  for (const [index, sprite] of sprites.entries()) stamp(sheet, sprite, firstCenter + index * CELL_WIDTH, ground, ZOOM);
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
  const sheet =
    names[0] === "decorations" ? drawDecorationSheet(names.slice(1)) : layOut(rowsFor(names.map(speciesNamed)));
  writeFileSync(file, encode(sheet));
  console.log(`Wrote ${file}`);
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
