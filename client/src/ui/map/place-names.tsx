import { citiesWithin } from "@builazoo/shared/rules/map/cities";
import { distanceBetween } from "@builazoo/shared/rules/map/geography";
import type { JSX } from "preact";
import { biomeName } from "../../i18n/words.ts";
import { FOOT } from "../../scenes/map/layout.ts";
import { useGame } from "../game-context.ts";
import type { MapContents } from "./map-contents.ts";

/** In map units. */
const CLEAR_OF_A_RESERVE = 120;

/** The names of regions and cities. They are scenery, which a screen reader is spared. */
export function PlaceNames({ mapContents }: { readonly mapContents: MapContents }): JSX.Element {
  const area = mapContents.area.value;
  const reserves = useGame().reserves.onMap.value;
  const regions = mapContents.regionNames.value.filter((name) =>
    reserves.every(({ position }) => distanceBetween(name, position) > CLEAR_OF_A_RESERVE),
  );
  return (
    <div aria-hidden="true">
      {regions.map(({ number, x, y, biome }) => (
        <span key={number} class="region-name" style={{ left: `${x}px`, top: `${y}px` }}>
          {biomeName(biome)}
        </span>
      ))}
      {citiesWithin(area, area.range).map(({ number, x, y, name }) => (
        <span key={`city ${number}`} class="city-name" style={{ left: `${x}px`, top: `${y + FOOT.city}px` }}>
          {name}
        </span>
      ))}
    </div>
  );
}
