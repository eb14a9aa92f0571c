import { Cover, coverAt, type PenPlate, type Plot, type Tile, tilesApart } from "./plot.ts";
import type { Pen, Terrain } from "./terrain.ts";

// A pen is whatever a fence encloses, so its number and its name hang on one of its tiles.

/** Named plates that no pen shows are kept, so that mending a fence brings its pen's name back. */
const MOST_SPARE_PLATES = 20;

/** One for each area. Where two pens have become one the lower number stays, and a new pen takes the lowest that is free. */
export function platesFor({ plates }: Plot, areas: readonly (readonly Tile[])[]): PenPlate[] {
  const taken = new Set(plates.map(({ number }) => number));
  const byNumber = plates.toSorted((a, b) => a.number - b.number);
  let number = 0;
  return areas.map((area) => {
    const known = byNumber.find((plate) => area.some((tile) => tilesApart(tile, plate) === 0));
    if (known) return known;
    do number++;
    while (taken.has(number));
    const { x, y } = area[Math.floor(area.length / 2)] as Tile;
    return { x, y, number, name: null };
  });
}

/** The plates that `plot` must hold for the pens of `before` to keep their numbers and their names. */
export function platesAfterWorks(before: Terrain, plot: Plot): PenPlate[] {
  const isOpen = ({ x, y }: Tile): boolean => coverAt(plot, x, y) === Cover.open;
  const shown = before.pens.flatMap(({ plate, tiles }) => {
    const tile = [plate, ...tiles].find(isOpen);
    return tile ? { ...plate, x: tile.x, y: tile.y } : [];
  });
  const spare = before.plot.plates.filter((plate) => plate.name !== null && !isShown(before, plate) && isOpen(plate));
  return [...spare.slice(-MOST_SPARE_PLATES), ...shown];
}

export function withPenName(terrain: Terrain, { plate }: Pen, name: string | null): Plot {
  const plates = platesAfterWorks(terrain, terrain.plot);
  return { ...terrain.plot, plates: plates.map((each) => (each.number === plate.number ? { ...each, name } : each)) };
}

function isShown({ pens }: Terrain, plate: PenPlate): boolean {
  return pens.some((pen) => pen.plate === plate);
}
