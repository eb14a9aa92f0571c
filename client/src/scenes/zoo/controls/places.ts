import { BUILDINGS, type BuildingKind } from "@builazoo/shared/catalog/buildings";
import { contains } from "@builazoo/shared/rules/land/area";
import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import type { Game } from "../../../state/game.ts";
import type { Panel } from "../../../state/panels.ts";

const PANELS: Record<BuildingKind, Panel> = {
  lab: { kind: "lab" },
  nursery: { kind: "animals" },
  reception: { kind: "visitors" },
  research: { kind: "research" },
  shop: { kind: "upgrades" },
};

/** A tap on a building opens its panel, one on the parked truck opens the map, and any other closes what is open. */
export function enterPlaceAt(game: Game, tile: Tile): void {
  // The roof stands up to two tiles above the footprint.
  const building = game.home.terrain.value?.plot.buildings.find(({ kind, x, y }) =>
    contains({ x, y: y - 2, width: BUILDINGS[kind].width, height: BUILDINGS[kind].height + 2 }, tile),
  );
  game.panel.value = building && PANELS[building.kind];
  if (tilesApart(tile, TRUCK_STOP) <= 1 && game.home.trips.value.length === 0) game.showMap();
}
