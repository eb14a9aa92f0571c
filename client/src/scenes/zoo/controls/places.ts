import { BUILDINGS, type BuildingKind } from "@builazoo/shared/catalog/buildings";
import { DECORATIONS, type DecorationGroup } from "@builazoo/shared/catalog/decorations";
import { contains } from "@builazoo/shared/rules/land/area";
import { TRUCK_STOP } from "@builazoo/shared/rules/land/layout";
import { decorationAt, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import type { Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Game } from "../../../state/game.ts";
import type { Panel } from "../../../state/panels.ts";
import { backFenceOf } from "../scenery/pen-plates.ts";

const PANELS: Record<BuildingKind, Panel> = {
  lab: { kind: "lab" },
  nursery: { kind: "animals" },
  reception: { kind: "visitors" },
  research: { kind: "research" },
  shop: { kind: "upgrades" },
};

/** They rise over the tile behind their own. */
const TALL_GROUPS: readonly DecorationGroup[] = ["trees", "lamps", "statues", "signs"];
/** In tiles, to either side of a plate's middle. */
const PLATE_REACH = 1.5;

/** A tap on a thing opens its panel, one on the parked truck opens the map, and any other closes what is open. */
export function enterPlaceAt(game: Game, tile: Tile): void {
  const terrain = game.home.terrain.value;
  game.panel.value = terrain && panelAt(terrain, tile);
  const isTruck = tilesApart(tile, TRUCK_STOP) <= 1 && game.home.trips.value.length === 0;
  if (isTruck && game.panel.value?.kind !== "decor") game.showMap();
}

function panelAt({ plot, pens }: Terrain, tile: Tile): Panel | undefined {
  if (decorationAt(plot, tile)) return { kind: "decor", page: "piece", tile };
  // The roof stands up to two tiles above the footprint.
  const building = plot.buildings.find(({ kind, x, y }) =>
    contains({ x, y: y - 2, width: BUILDINGS[kind].width, height: BUILDINGS[kind].height + 2 }, tile),
  );
  if (building) return PANELS[building.kind];

  const pen = pens.find((each) => {
    const { x, y, width } = backFenceOf(each);
    return tile.y === y && Math.abs(tile.x + 0.5 - (x + width / 2)) <= PLATE_REACH;
  });
  if (pen) return { kind: "decor", page: "pens", penNumber: pen.plate.number };

  const inFront = { x: tile.x, y: tile.y + 1 };
  const placed = tile.y === TRUCK_STOP.y ? undefined : decorationAt(plot, inFront);
  const isTall = placed && TALL_GROUPS.includes(DECORATIONS[placed.kind].group);
  return isTall ? { kind: "decor", page: "piece", tile: inFront } : undefined;
}
