import { biomeOf } from "../../catalog/biomes.ts";
import type { Season } from "../time.ts";
import { biomeAt, type Plot, type Tile, tilesApart } from "./plot.ts";

const SEASON_SHIFTS: Record<Season, number> = { spring: 0, summer: +1, autumn: 0, winter: -1 };
export const THERMOSTAT_RANGE = 3;

/** A thermostat brings the tiles in its range to its level: a heater only upward, a cooler only downward. */
export function temperatureAt(plot: Plot, tile: Tile, season: Season): number {
  let level = biomeOf(biomeAt(plot, tile.x, tile.y)).temperature + SEASON_SHIFTS[season];
  for (const thermostat of plot.thermostats) {
    if (tilesApart(thermostat, tile) > THERMOSTAT_RANGE) continue;
    level = thermostat.kind === "heater" ? Math.max(level, thermostat.level) : Math.min(level, thermostat.level);
  }
  return level;
}
