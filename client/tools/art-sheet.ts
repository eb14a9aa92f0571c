import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, nativesOf, SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { PNG } from "pngjs";
import { drawAnimal, drawEgg, drawPortrait, type Look } from "../src/art/animals/sprites.ts";
import { type Bitmap, createBitmap, type Rgb, setPixel, stamp } from "../src/art/bitmap.ts";

const USAGE = `Usage: npm run art:sheet -- [--out FOLDER] [SPECIES...]
Draws every species, or only those named, as PNG sheets in FOLDER (dist/art by default).`;

const DEFAULT_FOLDER = resolve(import.meta.dirname, "../../dist/art");
const GRASS: Rgb = [150, 196, 112];
const ZOOM = 2;
const CELL_WIDTH = 120;
const ROW_HEIGHT = 164;
/** From the top of a row to the ground that its sprites stand on. */
const GROUND = 136;
const PORTRAIT_WIDTH = 164;
/** A pale, a dark, a striped and a small coat, to be shown in every colour. */
const TINT_SAMPLES: readonly SpeciesId[] = ["lion", "gorilla", "zebra", "panda", "penguin", "fox"];

interface Row {
  readonly portraits: readonly Bitmap[];
  readonly sprites: readonly Bitmap[];
}

type Sheets = Readonly<Record<string, readonly Row[]>>;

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

function allSheets(): Sheets {
  return {
    overview: BIOMES.map((biome) => overviewRow(nativesOf(biome.id))),
    colors: [...TINT_SAMPLES.map(coatsRow), colorRow(drawEgg)],
    ...Object.fromEntries(BIOMES.map((biome) => [biome.key, nativesOf(biome.id).map(posesRow)])),
  };
}

function sheetsOf(ids: readonly SpeciesId[]): Sheets {
  return { selection: ids.map((id) => posesRow(SPECIES[id])), "selection-colors": ids.map(coatsRow) };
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
  const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
  const named = positionals.map(speciesNamed);
  const folder = resolve(values.out ?? DEFAULT_FOLDER);
  mkdirSync(folder, { recursive: true });
  for (const [name, rows] of Object.entries(named.length > 0 ? sheetsOf(named) : allSheets())) {
    const file = join(folder, `${name}.png`);
    writeFileSync(file, encode(layOut(rows)));
    console.log(`Wrote ${file}`);
  }
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
