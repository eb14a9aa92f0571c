import { type Viewport, WIDEST_VIEWPORT } from "@builazoo/shared/protocol/requests";
import type { WorldState } from "@builazoo/shared/protocol/synced";
import { citiesWithin } from "@builazoo/shared/rules/cities";
import type { Point } from "@builazoo/shared/rules/geography";
import { type Application, Container, type Sprite } from "pixi.js";
import { drawZooHouse } from "../art/scenery/markers.ts";
import type { Link } from "../net/link.ts";
import type { Framing } from "../stage/camera.ts";
import { Roster } from "../stage/roster.ts";
import { Scene } from "../stage/scene.ts";
import { spriteOf } from "../stage/textures.ts";
import type { Game } from "../state/game.ts";
import { cityMarker } from "./city-marker.ts";
import { Land } from "./land.ts";
import { markerScale } from "./marker-scale.ts";
import { Route } from "./routes.ts";

const ZOOM = { least: 0.4, most: 2 };
const HOUSE_PIXEL = 2;
/** Zoos this far outside the screen are synced too, so that they are there when the map is dragged. */
const LOOK_MARGIN = 400;
const LOOK_PAUSE_MS = 250;
/** A house and the name under it, in marker pixels from the house's door. */
const TAP_AREA = { halfHouse: 44, halfName: 85, above: 60, below: 26 };

const land = new Land();

/** The land, the zoos' houses and the truck's trips. Their signs and offers are DOM, in `ui/map`. */
export class MapScene extends Scene {
  private readonly houses: Roster<Sprite>;
  private readonly cities: Roster<Container>;
  private readonly routes: Roster<Route>;
  private lastLook = "";
  private lookedAt = 0;

  constructor(
    app: Application,
    private readonly game: Game,
    private readonly map: Link<WorldState>,
  ) {
    super(app, ZOOM);
    const { viewport } = this.camera;
    viewport.addChild(land);
    this.onDestroy(() => land.removeFromParent());
    this.cities = new Roster(viewport.addChild(new Container()));
    this.routes = new Roster(viewport.addChild(new Container()));
    this.houses = new Roster(viewport.addChild(new Container()));
    this.camera.onTap((point) => this.tap(point));
    this.follow(() => this.showHouses());
    this.follow(() => this.showRoutes());
  }

  homeFraming(): Framing {
    return { x: this.home.x, y: this.home.y + 40, zoom: this.app.screen.width < 600 ? 0.7 : 1 };
  }

  update(elapsedMs: number): void {
    this.camera.update(elapsedMs);
    const pose = this.camera.pose.peek();
    const scale = markerScale(pose.zoom);
    const mapSeed = this.map.state.peek()?.map_seed;
    if (mapSeed !== undefined) land.cover(mapSeed, pose);
    for (const house of this.houses.all) house.scale.set(HOUSE_PIXEL * scale);
    for (const city of this.cities.all) city.scale.set(scale);
    for (const route of this.routes.all) route.update(this.game.home.smoothTick(), scale);
    this.reportViewport();
  }

  private get home(): Point {
    const zoo = this.game.home.zoo.peek();
    return { x: zoo?.map_x ?? 0, y: zoo?.map_y ?? 0 };
  }

  private showHouses(): void {
    const zoos = this.map.state.value?.zoos ?? {};
    this.houses.keepOnly((id) => id in zoos);
    for (const { id, x, y, is_bot } of Object.values(zoos)) {
      const others = is_bot ? "bot" : "player";
      const kind = id === this.game.home.zoo.peek()?.zoo_id ? "own" : others;
      this.houses.ensure(id, () => Object.assign(spriteOf(drawZooHouse(kind)), { x, y }));
    }
  }

  private showRoutes(): void {
    const trips = this.game.home.trips.value;
    this.routes.keepOnly((animalId) => trips.some((trip) => trip.animal.id === animalId));
    for (const trip of trips) this.routes.ensure(trip.animal.id, () => new Route(this.home, trip));
  }

  /** The server syncs only what is looked at. A new seat knows nothing of the last one's viewport. */
  private reportViewport(): void {
    if (this.map.status.peek() !== "open") this.lastLook = "";
    else if (performance.now() - this.lookedAt >= LOOK_PAUSE_MS) {
      const { x, y, zoom, width, height } = this.camera.pose.peek();
      const extent = (pixels: number): number => Math.min(WIDEST_VIEWPORT, pixels / zoom + 2 * LOOK_MARGIN);
      const viewport: Viewport = { x, y, width: extent(width), height: extent(height) };
      if (JSON.stringify(viewport) === this.lastLook) return;
      this.lastLook = JSON.stringify(viewport);
      this.lookedAt = performance.now();
      this.showCities(viewport);
      void this.map.request("look", viewport);
    }
  }

  private showCities(viewport: Viewport): void {
    const cities = citiesWithin(viewport, Math.hypot(viewport.width, viewport.height) / 2);
    const numbers = new Set(cities.map(({ number }) => String(number)));
    this.cities.keepOnly((number) => numbers.has(number));
    for (const city of cities) this.cities.ensure(String(city.number), () => cityMarker(city));
  }

  private tap(point: Point): void {
    const { game } = this;
    if (game.panel.peek() || game.chosenOfferId.peek()) {
      game.putDown();
      return;
    }
    const scale = markerScale(this.camera.pose.peek().zoom);
    const tapped = Object.values(this.map.state.peek()?.zoos ?? {}).find(({ x, y }) => {
      const [across, down] = [(point.x - x) / scale, (point.y - y) / scale];
      return (
        Math.abs(across) <= (down > 0 ? TAP_AREA.halfName : TAP_AREA.halfHouse) &&
        down >= -TAP_AREA.above &&
        down <= TAP_AREA.below
      );
    });
    if (tapped) game.showZoo(tapped.id);
  }
}
