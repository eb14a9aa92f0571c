import { writeFileSync } from "node:fs";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { drawAnimal, drawEgg, drawPortrait, type Look } from "../src/art/animals/sprites.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../src/art/bitmap.ts";

const USAGE = `Usage: npm run art:sheet -- FILE.png [SPECIES...]
Draws a contact sheet of every species, or every pose and colour of those named.`;

const GRASS: Rgb = [150, 196, 112];
const ZOOM = 2;
const CELL_WIDTH = 120;
const ROW_HEIGHT = 164;
/** From the top of a row to the ground that its sprites stand on. */
const GROUND = 136;
const PORTRAIT_WIDTH = 164;

interface Row {
  readonly portraits: readonly Bitmap[];
  readonly sprites: readonly Bitmap[];
}

function adultOf({ id, nativeBiome }: Species): Look {
  return { type: id, colorId: nativeBiome, baby: false };
}

function standing(look: Look): Bitmap {
  return drawAnimal(look, "idle", "se", 0);
}

function posesRow(species: Species): Row {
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

function colorRow(draw: (colorId: number) => Bitmap): Row {
  return { portraits: [], sprites: BIOMES.map((biome) => draw(biome.id)) };
}

function coatsRow(type: SpeciesId): Row {
  return colorRow((colorId) => standing({ type, colorId, baby: false }));
}

function overviewRow(species: readonly Species[]): Row {
  const adults = species.map(adultOf);
  return { portraits: adults.map(drawPortrait), sprites: adults.map(standing) };
}

function rowsFor(named: readonly SpeciesId[]): Row[] {
  if (named.length === 0) return BIOMES.map((biome) => overviewRow(nativesOf(biome.id)));
  return [...named.flatMap((id) => [posesRow(SPECIES[id]), coatsRow(id)]), colorRow(drawEgg)];
}

function layOut(rows: readonly Row[]): Bitmap {
  const widths = rows.map(({ portraits, sprites }) => portraits.length * PORTRAIT_WIDTH + sprites.length * CELL_WIDTH);
  const sheet = createBitmap(Math.max(...widths), rows.length * ROW_HEIGHT);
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
