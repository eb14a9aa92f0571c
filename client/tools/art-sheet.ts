import { writeFileSync } from "node:fs";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { drawAnimal, drawEgg, drawPortrait, type Look } from "../src/art/animals/sprites.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../src/art/bitmap.ts";

const USAGE = "Usage: npm run art:sheet -- FILE.png [SPECIES...]\nDraws every species, or only those named.";

const GRASS: Rgb = [150, 196, 112];
const ZOOM = 2;
const CELL_WIDTH = 112;
const ROW_HEIGHT = 164;
/** From the top of a row to the ground that its sprites stand on. */
const GROUND = 130;
const PORTRAIT_WIDTH = 164;
const SHEET_WIDTH = BIOMES.length * CELL_WIDTH;
/** A pale, a dark, a striped and a small coat, to be shown in every colour. */
const TINT_SAMPLES: readonly SpeciesId[] = ["lion", "gorilla", "zebra", "panda", "penguin", "fox"];

interface Row {
  readonly portraits: readonly Bitmap[];
  readonly sprites: readonly Bitmap[];
}

function speciesRow({ id, nativeBiome }: Species): Row {
  const adult: Look = { type: id, colorId: nativeBiome, baby: false };
  const baby: Look = { ...adult, baby: true };
  return {
    portraits: [drawPortrait(adult), drawPortrait(baby)],
    sprites: [
      ...(["se", "sw", "ne", "nw"] as const).map((facing) => drawAnimal(adult, "idle", facing, 0)),
      ...[0, 2, 4].map((frame) => drawAnimal(adult, "walk", "se", frame)),
      ...[0, 1].map((frame) => drawAnimal(adult, "eat", "se", frame)),
      drawAnimal(adult, "sleep", "se", 0),
      drawAnimal(baby, "idle", "se", 0),
      drawAnimal(baby, "sleep", "sw", 0),
    ],
  };
}

function colorRow(draw: (colorId: number) => Bitmap): Row {
  return { portraits: [], sprites: BIOMES.map((biome) => draw(biome.id)) };
}

function layOut(rows: readonly Row[]): Bitmap {
  const sheet = createBitmap(SHEET_WIDTH, rows.length * ROW_HEIGHT);
  for (let y = 0; y < sheet.height; y++) for (let x = 0; x < sheet.width; x++) setPixel(sheet, x, y, GRASS);
  for (const [rowIndex, { portraits, sprites }] of rows.entries()) {
    const top = rowIndex * ROW_HEIGHT;
    const firstCenter = portraits.length * PORTRAIT_WIDTH + CELL_WIDTH / 2;
    for (const [index, portrait] of portraits.entries()) stamp(sheet, portrait, index * PORTRAIT_WIDTH, top);
    for (const [index, sprite] of sprites.entries()) {
      stamp(sheet, sprite, firstCenter + index * CELL_WIDTH, top + GROUND, ZOOM);
    }
  }
  return sheet;
}

function isSpeciesId(name: string): name is SpeciesId {
  return Object.hasOwn(SPECIES, name);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const [file, ...names] = process.argv.slice(2);
if (!file?.endsWith(".png")) fail(`Name the PNG file to write.\n${USAGE}`);
const unknown = names.find((name) => !isSpeciesId(name));
if (unknown !== undefined) fail(`There is no species "${unknown}".\n${USAGE}`);

const named = names.filter(isSpeciesId);
const shown = named.length > 0 ? named.map((id) => SPECIES[id]) : ALL_SPECIES;
const tinted = named.length > 0 ? named.slice(0, 1) : TINT_SAMPLES;
const sheet = layOut([
  ...shown.map(speciesRow),
  ...tinted.map((type) => colorRow((colorId) => drawAnimal({ type, colorId, baby: false }, "idle", "se", 0))),
  colorRow(drawEgg),
]);
const png = new PNG({ width: sheet.width, height: sheet.height });
png.data.set(sheet.pixels);
try {
  writeFileSync(file, PNG.sync.write(png));
} catch (error) {
  fail(`Cannot write ${file}: ${error instanceof Error ? error.message : error}`);
}
console.log(`Drew ${shown.length} species in ${file}`);
