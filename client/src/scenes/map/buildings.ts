import type { Viewport } from "@builazoo/shared/protocol/requests";
import { citiesWithin } from "@builazoo/shared/rules/map/cities";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { Container, Sprite } from "pixi.js";
import type { Bitmap } from "../../art/bitmap.ts";
import { drawCity } from "../../art/scenery/cities.ts";
import { MAP_PIXEL } from "../../art/scenery/countryside/chunk.ts";
import { drawZooHouse } from "../../art/scenery/markers.ts";
import { KeyedFigures } from "../../render/keyed-figures.ts";
import { spriteOf } from "../../render/textures.ts";
import type { MapZooView } from "../../state/views.ts";
import { FOOT } from "./layout.ts";

/** The zoos' houses and the cities. They are not part of the land's picture, so that trucks can pass behind them. */
export class Buildings {
  private readonly houses: KeyedFigures<Sprite>;
  private readonly cities: KeyedFigures<Sprite>;

  /** `standing` sorts its children from back to front. */
  constructor(standing: Container) {
    this.houses = new KeyedFigures(standing);
    this.cities = new KeyedFigures(standing);
  }

  showHouses(zoos: Readonly<Record<string, MapZooView>>, ownId: string | undefined): void {
    this.houses.keepOnly((id) => id in zoos);
    for (const zoo of Object.values(zoos)) {
      const others = zoo.is_bot ? "bot" : "player";
      this.houses.ensure(zoo.id, () => erect(drawZooHouse(zoo.id === ownId ? "own" : others), zoo, FOOT.house));
    }
  }

  showCities(viewport: Viewport): void {
    const cities = citiesWithin(viewport, Math.hypot(viewport.width, viewport.height) / 2);
    const numbers = new Set(cities.map(({ number }) => String(number)));
    this.cities.keepOnly((number) => numbers.has(number));
    for (const city of cities)
      this.cities.ensure(String(city.number), () => erect(drawCity(city.size), city, FOOT.city));
  }
}

export function erect(picture: Bitmap, { x, y }: Point, foot: number): Sprite {
  const building = spriteOf(picture);
  building.scale.set(MAP_PIXEL);
  return Object.assign(building, { x, y: y + foot, zIndex: y + foot });
}
