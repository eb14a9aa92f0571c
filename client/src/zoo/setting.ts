import { type Season, seasonOf } from "@builazoo/shared/rules/time";
import { effect } from "@preact/signals";
import { Container, Graphics, GraphicsContext, type Rectangle, type Sprite } from "pixi.js";
import { SURROUNDINGS } from "../art/scenery/ground.ts";
import type { MoteKind } from "../art/scenery/motes.ts";
import { Roster } from "../stage/roster.ts";
import type { ZooFeed } from "../state/zoo-feed.ts";
import { BROAD_DAY, daylightAt } from "./daylight.ts";
import { showDirt } from "./dirt.ts";
import { Grounds } from "./grounds.ts";
import { drawScenery } from "./scenery.ts";
import { type Scenery, SceneryOrders } from "./scenery-orders.ts";
import { TruckFigure } from "./truck-figure.ts";
import { Weather } from "./weather.ts";

/** Further than any screen sees at any zoom. */
const HORIZON = 10_000;
/** Not a sprite, since the canvas renderer would keep a copy of its texture for every tint. */
const SHEET = new GraphicsContext().rect(-HORIZON, -HORIZON, 2 * HORIZON, 2 * HORIZON).fill("white");
/** How brightly the lamps burn when butterflies give way to fireflies. */
const FIREFLY_DUSK = 0.7;

/** From back to front. What stands in `upright` is sorted by its `zIndex`, which is where it meets the ground. */
export interface Layers {
  readonly floor: Container;
  readonly upright: Container;
  readonly sky: Container;
}

/** All of a zoo that is neither an animal nor a person. */
export class Setting {
  private readonly surroundings = new Graphics(SHEET);
  private readonly darkness = new Graphics(SHEET);
  private readonly truck = new TruckFigure();
  private readonly weather = new Weather();
  private readonly grounds: Grounds;
  private readonly orders = new SceneryOrders(drawScenery, (scenery) => this.show(scenery));
  private readonly cleanUps: (() => void)[];
  /** That of the scenery on show, which follows the calendar by as long as it takes to draw. */
  private season: Season | undefined;

  constructor(
    { floor, upright, sky }: Layers,
    private readonly feed: ZooFeed,
  ) {
    const [soil, litter] = [new Container(), new Container()];
    const dirt = new Roster<Sprite>(litter);
    this.grounds = new Grounds(soil, upright);
    this.darkness.blendMode = "multiply";
    floor.addChild(this.surroundings, soil, litter);
    upright.addChild(this.truck);
    sky.addChild(this.darkness, this.grounds.lights, this.weather);
    this.cleanUps = [effect(() => this.orderScenery()), effect(() => showDirt(dirt, feed.zoo.value?.dirt ?? {}))];
  }

  /** Whether there is a ground to show yet. */
  get isReady(): boolean {
    return this.season !== undefined;
  }

  /** Once a frame. `view` is the part of the world on screen. The sky clears while the player has tiles to choose. */
  update(seconds: number, view: Rectangle, isChoosingTiles: boolean): void {
    const { feed, darkness, grounds, season } = this;
    const tick = feed.smoothTick();
    this.truck.update(feed.trips.peek(), tick, feed.estate.peek()?.levels.truck ?? 1);

    const { tint, lamps } = isChoosingTiles ? BROAD_DAY : daylightAt(tick);
    darkness.tint = tint;
    darkness.visible = tint !== BROAD_DAY.tint;
    grounds.lights.alpha = lamps;
    grounds.lights.visible = lamps > 0;
    this.weather.update(seconds, view, season && !isChoosingTiles ? motesOf(season, lamps) : undefined);
  }

  destroy(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.orders.cancel();
    this.grounds.unloadTextures();
  }

  private orderScenery(): void {
    const estate = this.feed.estate.value;
    if (!estate) return;
    this.orders.place({ plot: estate.terrain.plot, season: seasonOf(estate.zoo.tick), levels: { ...estate.levels } });
  }

  private show(scenery: Scenery): void {
    this.season = scenery.order.season;
    this.surroundings.tint = SURROUNDINGS[this.season];
    this.grounds.show(scenery.pieces);
  }
}

function motesOf(season: Season, lamps: number): MoteKind {
  return lamps > FIREFLY_DUSK && (season === "spring" || season === "summer") ? "firefly" : season;
}
