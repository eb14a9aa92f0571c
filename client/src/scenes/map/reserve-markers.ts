import type { ReserveJson } from "@builazoo/shared/protocol/reserves";
import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { spotUnder } from "@builazoo/shared/rules/map/spots";
import { type Container, Graphics, type Sprite } from "pixi.js";
import { mix } from "../../numbers.ts";
import { KeyedFigures } from "../../render/keyed-figures.ts";
import { reserveMarker } from "../../render/pictures.ts";
import { erect } from "./buildings.ts";
import { FOOT } from "./layout.ts";

const TRACK = { spacing: 14, radius: 4, fill: 0xf3e2b8, edge: 0xb08f62 };
/** In map units. */
const REACH = 46;

/** The reserves on the map, each with the stepping stones that lead to it from the nearest road's end. */
export class ReserveMarkers {
  private readonly tracks: KeyedFigures<Graphics>;
  private readonly markers: KeyedFigures<Sprite>;

  constructor(ground: Container, standing: Container) {
    this.tracks = new KeyedFigures(ground);
    this.markers = new KeyedFigures(standing);
  }

  show(reserves: readonly ReserveJson[]): void {
    const weeks = new Set(reserves.map(({ week }) => String(week)));
    for (const figures of [this.tracks, this.markers]) figures.keepOnly((week) => weeks.has(week));
    for (const { week, biome, position } of reserves) {
      this.tracks.ensure(String(week), () => trackTo(position));
      this.markers.ensure(String(week), () => erect(reserveMarker(biome), position, FOOT.reserve));
    }
  }
}

export function isOnReserve(point: Point, reserve: Point): boolean {
  return distanceBetween(point, reserve) <= REACH;
}

function trackTo(reserve: Point): Graphics {
  const [track, start] = [new Graphics(), spotUnder(reserve)];
  const length = distanceBetween(start, reserve);
  for (let along = 2 * TRACK.spacing; along < length; along += TRACK.spacing) {
    track.circle(mix(start.x, reserve.x, along / length), mix(start.y, reserve.y, along / length), TRACK.radius);
  }
  return track.fill(TRACK.fill).stroke({ color: TRACK.edge, width: 2 });
}
