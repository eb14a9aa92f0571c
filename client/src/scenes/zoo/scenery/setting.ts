import { type Season, seasonOf } from "@builazoo/shared/rules/time";
import { effect } from "@preact/signals";
import { Container, Graphics, GraphicsContext, type Sprite } from "pixi.js";
import { SURROUNDINGS } from "../../../art/scenery/ground.ts";
import type { MoteKind } from "../../../art/scenery/motes.ts";
import { KeyedFigures } from "../../../render/keyed-figures.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { ZooFeed } from "../../../state/zoo-feed.ts";
import { putTruck } from "../figures/truck-figure.ts";
import type { FrameView } from "../frame-view.ts";
import { BROAD_DAY, daylightAt } from "./daylight.ts";
import { showDirt } from "./dirt.ts";
import { Grounds } from "./grounds.ts";
import { drawScenery } from "./scenery.ts";
import { type Scenery, SceneryOrders } from "./scenery-orders.ts";
import { Weather } from "./weather.ts";

/** Further than any screen sees at any zoom. */
const HORIZON = 10_000;
/** Not a sprite, since the canvas renderer would keep a copy of its texture for every tint. */
const SHEET = new GraphicsContext().rect(-HORIZON, -HORIZON, 2 * HORIZON, 2 * HORIZON).fill("white");
/** How brightly the lamps burn when butterflies give way to fireflies. */
const FIREFLY_DUSK = 0.7;

/** What lies under all that stands upright, and over it. */
export interface Layers {
  readonly floor: Container;
  readonly sky: Container;
}

/** All of a zoo that is neither an animal nor a person. */
export class Setting {
  private readonly surroundings = new Graphics(SHEET);
  private readonly darkness = new Graphics(SHEET);
  private readonly weather = new Weather();
  private readonly grounds: Grounds;
  private readonly orders = new SceneryOrders(drawScenery, (scenery) => this.show(scenery));
  private readonly cleanUps: (() => void)[];
  /** It follows the plot and the calendar by as long as it takes to draw. */
  private scenery: Scenery | undefined;

  constructor(
    { floor, sky }: Layers,
    private readonly feed: ZooFeed,
  ) {
    const [soil, litter] = [new Container(), new Container()];
    const dirt = new KeyedFigures<Sprite>(litter);
    this.grounds = new Grounds(soil);
    this.darkness.blendMode = "multiply";
    floor.addChild(this.surroundings, soil, litter);
    sky.addChild(this.darkness, this.grounds.lights, this.weather);
    this.cleanUps = [effect(() => this.orderScenery()), effect(() => showDirt(dirt, feed.zoo.value?.dirt ?? {}))];
  }

  /** Whether there is a ground to show yet. */
  get isReady(): boolean {
    return this.scenery !== undefined;
  }

  /** Once a frame. The sky clears while the player has tiles to choose. */
  draw(sprites: SpriteBatch, { seconds, view }: FrameView, isChoosingTiles: boolean): void {
    const { feed, darkness, grounds, scenery } = this;
    const season = scenery?.order.season;
    const tick = feed.smoothTick();
    for (const { bitmap, x, y } of scenery?.upright ?? []) sprites.put(bitmap, x, y);
    putTruck(sprites, feed.trips.peek(), tick, feed.estate.peek()?.levels.truck ?? 1);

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
    this.grounds.clear();
  }

  private orderScenery(): void {
    const estate = this.feed.estate.value;
    if (!estate) return;
    this.orders.place({ plot: estate.terrain.plot, season: seasonOf(estate.zoo.tick), levels: { ...estate.levels } });
  }

  private show(scenery: Scenery): void {
    this.scenery = scenery;
    this.surroundings.tint = SURROUNDINGS[scenery.order.season];
    this.grounds.show(scenery.pieces);
  }
}

function motesOf(season: Season, lamps: number): MoteKind {
  return lamps > FIREFLY_DUSK && (season === "spring" || season === "summer") ? "firefly" : season;
}
