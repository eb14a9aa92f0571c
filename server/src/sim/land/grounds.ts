import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Area, contains, tilesIn } from "@builazoo/shared/rules/land/area";
import { placesAfterWorks } from "@builazoo/shared/rules/land/housing";
import { resizedLayer } from "@builazoo/shared/rules/land/layout";
import { platesAfterWorks } from "@builazoo/shared/rules/land/pen-plates";
import { type Plot, type Tile, tileIndex, tilesApart } from "@builazoo/shared/rules/land/plot";
import { type PenDesign, withPen } from "@builazoo/shared/rules/land/ready-pens";
import { type Pen, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { putAt, putInYard } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Stroke, Zoo } from "../zoo.ts";

/**
 * The one way in which a plot changes. An animal that it would trap or set loose is moved, to the reception at worst.
 * `strokes` lead back from the new plot: after any change but works, nothing can be undone.
 */
export function changePlot(zoo: Zoo, planned: Plot, strokes: readonly Stroke[] = []): ZooEvent[] {
  const before = terrainOf(zoo.plot);
  const plot = { ...planned, plates: platesAfterWorks(before, planned) };
  const after = terrainOf(plot);
  zoo.dirt = resizedLayer(zoo.plot, zoo.dirt, plot, 0).map((dirt, index) => (after.grounds[index]?.pen ? dirt : 0));
  zoo.plot = plot;
  zoo.strokes = strokes;

  const penned = zoo.animals.filter(({ place }) => place === "pen");
  const places = placesAfterWorks(before, after, penned);
  return penned.flatMap((animal, index) => {
    const place = places[index];
    // A danger that the works bring is news, however recent the last alert.
    animal.healthAlertAt = 0;
    if (place && tilesApart(place, animal) === 0) return [];
    if (place) putAt(animal, "pen", place);
    else putInYard(zoo, animal, "reception");
    return [eventAbout(animal, { type: "animal_moved" })];
  });
}

/** On a site where no animal lives. */
export function layOutPen(zoo: Zoo, site: Area, design: PenDesign): Pen {
  changePlot(zoo, withPen(zoo.plot, site, design));
  sweep(zoo, tilesIn(site));
  const pen = terrainOf(zoo.plot).pens.find(({ tiles }) => tiles.every((tile) => contains(site, tile)));
  if (!pen) throw new Error(`The pen at ${site.x}, ${site.y} is not closed`);
  return pen;
}

export function dirtOn(zoo: Zoo, { x, y }: Tile): number {
  return zoo.dirt[tileIndex(zoo.plot, x, y)] ?? 0;
}

export function sweep(zoo: Zoo, tiles: readonly Tile[]): void {
  for (const { x, y } of tiles) zoo.dirt[tileIndex(zoo.plot, x, y)] = 0;
}
