import { type Viewport, WIDEST_VIEWPORT } from "@builazoo/shared/protocol/requests";
import type { WorldState } from "@builazoo/shared/protocol/synced";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { type Application, Container } from "pixi.js";
import type { Link } from "../../net/link.ts";
import type { Framing } from "../../render/camera.ts";
import { Scene } from "../../render/scene.ts";
import type { Game } from "../../state/game.ts";
import { Buildings } from "./buildings.ts";
import { Land } from "./land.ts";
import { FOOT, TAP_AREA, ZOOM } from "./layout.ts";
import { isOnReserve, ReserveMarkers } from "./reserve-markers.ts";
import { Traffic } from "./traffic.ts";

/** Zoos this far outside the screen are synced too, so that they are there when the map is dragged. */
const LOOK_MARGIN = 400;
const LOOK_PAUSE_MS = 250;

const land = new Land();

/** The land, the buildings and the trucks. Names, signs and offers are DOM, in `ui/map`. */
export class MapScene extends Scene {
  private readonly buildings: Buildings;
  private readonly traffic: Traffic;
  private lastLook = "";
  private lookedAt = 0;

  constructor(
    app: Application,
    private readonly game: Game,
    private readonly map: Link<WorldState>,
  ) {
    super(app, ZOOM);
    const [ground, standing, front] = [new Container(), new Container({ sortableChildren: true }), new Container()];
    this.camera.viewport.addChild(land, ground, standing, front);
    this.onDestroy(() => land.removeFromParent());
    this.buildings = new Buildings(standing);
    this.traffic = new Traffic(ground, standing, front);
    const reserves = new ReserveMarkers(ground, standing);
    this.follow(() => reserves.show(game.reserves.onMap.value));
    this.camera.onTap((point) => this.tap(point));
    this.follow(() => this.buildings.showHouses(map.state.value?.zoos ?? {}, game.home.zoo.peek()?.zoo_id));
    this.follow(() => this.traffic.showOthers(map.state.value?.trips ?? {}));
    this.follow(() =>
      this.traffic.showOwn(
        this.home,
        [...game.home.trips.value, ...game.home.deliveries.value],
        game.home.estate.peek()?.levels.truck ?? 1,
      ),
    );
  }

  homeFraming(): Framing {
    return { x: this.home.x, y: this.home.y + 70, zoom: this.app.screen.width < 600 ? 0.8 : 1 };
  }

  update(elapsedMs: number): void {
    this.camera.update(elapsedMs);
    const world = this.map.state.peek();
    land.cover(world && { mapSeed: world.map_seed, frontier: world.frontier }, this.camera.pose.peek(), elapsedMs);
    this.traffic.update(this.game.home.smoothTick());
    this.reportViewport();
  }

  private get home(): Point {
    return this.game.home.position;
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
      this.buildings.showCities(viewport);
      void this.map.request("look", viewport);
    }
  }

  private tap(point: Point): void {
    const { game } = this;
    if (game.panel.peek() || game.hand.lot.peek() || game.shipping.shipment.peek()) {
      game.putDown();
      return;
    }
    const tapped = Object.values(this.map.state.peek()?.zoos ?? {}).find(({ x, y }) => {
      const [across, down] = [point.x - x, point.y - y - FOOT.house];
      return (
        Math.abs(across) <= (down > 0 ? TAP_AREA.halfName : TAP_AREA.halfHouse) &&
        down >= -TAP_AREA.above &&
        down <= TAP_AREA.below
      );
    });
    const reserve = game.reserves.onMap.peek().find(({ position }) => isOnReserve(point, position));
    if (tapped) game.showZoo(tapped.id);
    else if (reserve) game.showReserve(reserve);
  }
}
