import { citiesWithin } from "@builazoo/shared/rules/map/cities";
import type { JSX } from "preact";
import { biomeName } from "../../i18n/words.ts";
import { FOOT } from "../../scenes/map/layout.ts";
import type { MapContents } from "./map-contents.ts";

/** The names of regions and cities. They are scenery, which a screen reader is spared. */
export function PlaceNames({ mapContents }: { readonly mapContents: MapContents }): JSX.Element {
  const area = mapContents.area.value;
  return (
    <div aria-hidden="true">
      {mapContents.regionNames.value.map(({ number, x, y, biome }) => (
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
