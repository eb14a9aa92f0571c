import { seasonOf } from "@builazoo/shared/rules/time";
import { effect } from "@preact/signals";
import { Container, type Sprite } from "pixi.js";
import { SURROUNDINGS } from "../../../art/scenery/ground.ts";
import { recoverFromFailedDownload } from "../../../browser/release.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import { KeyedFigures } from "../../../render/keyed-figures.ts";
import { BROAD_DAY, daylightAt } from "../../../render/outdoors/daylight.ts";
import { Grounds } from "../../../render/outdoors/grounds.ts";
import { endlessSheet, Sky } from "../../../render/outdoors/sky.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { Game } from "../../../state/game.ts";
import type { ZooFeed } from "../../../state/zoo-feed.ts";
import type { PieceGuide } from "../controls/piece-guide.ts";
import { putTruck } from "../figures/truck-figure.ts";
import { showDirt } from "./dirt.ts";
import { PenPlates } from "./pen-plates.ts";
import { drawScenery } from "./scenery.ts";
import { type Scenery, SceneryOrders } from "./scenery-orders.ts";

/** What lies under all that stands upright, and over it. */
export interface Layers {
  readonly floor: Container;
  readonly sky: Container;
}

/** All of a zoo that is neither an animal nor a person. */
export class Setting {
  private readonly surroundings = endlessSheet();
  private readonly sky: Sky;
  private readonly grounds: Grounds;
  private readonly orders = new SceneryOrders(drawScenery, (scenery) => this.show(scenery));
  private readonly plates = new PenPlates();
  private pieceGuide: PieceGuide | undefined;
  private readonly cleanUps: (() => void)[];
  /** It follows the plot and the calendar by as long as it takes to draw. */
  private scenery: Scenery | undefined;

  constructor(
    { floor, sky }: Layers,
    private readonly feed: ZooFeed,
    game: Game,
  ) {
    const [soil, litter] = [new Container(), new Container()];
    const dirt = new KeyedFigures<Sprite>(litter);
    this.grounds = new Grounds(soil);
    this.sky = sky.addChild(new Sky(this.grounds.lights));
    sky.addChild(this.plates);
    floor.addChild(this.surroundings, soil, litter);
    this.cleanUps = [
      effect(() => this.orderScenery()),
      effect(() => showDirt(dirt, feed.zoo.value?.dirt ?? {})),
      effect(() => this.plates.show(feed.terrain.value?.pens ?? [])),
      effect(() => {
        const isDecorating = game.panel.value?.kind === "decor" || game.worksite.tool.value === "piece";
        if (isDecorating && feed === game.home) this.addPieceGuide(floor, game).catch(recoverFromFailedDownload);
      }),
    ];
  }

  /** Whether there is a ground to show yet. */
  get isReady(): boolean {
    return this.scenery !== undefined;
  }

  /** Once a frame. The sky clears while the player has tiles to choose. */
  draw(sprites: SpriteBatch, frameView: FrameView, isChoosingTiles: boolean): void {
    const { feed, scenery } = this;
    const tick = feed.smoothTick();
    for (const { bitmap, x, y } of scenery?.upright ?? []) sprites.put(bitmap, x, y);
    this.pieceGuide?.draw(sprites);
    this.plates.update(sprites.parent?.scale.x ?? 1, frameView.isDistant);
    putTruck(sprites, feed.trips.peek(), tick, feed.estate.peek()?.levels.truck ?? 1);

    if (isChoosingTiles) this.sky.update(frameView, BROAD_DAY, undefined);
    else this.sky.update(frameView, daylightAt(tick), scenery?.order.season);
  }

  destroy(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.pieceGuide?.destroy();
    this.orders.cancel();
    this.grounds.clear();
  }

  private async addPieceGuide(floor: Container, game: Game): Promise<void> {
    const { PieceGuide } = await import("../controls/piece-guide.ts");
    if (floor.destroyed) return;
    this.pieceGuide ??= new PieceGuide(floor, game);
    this.pieceGuide.drawnPlot.value = this.scenery?.order.plot;
  }

  private orderScenery(): void {
    const estate = this.feed.estate.value;
    if (!estate) return;
    this.orders.place({ plot: estate.terrain.plot, season: seasonOf(estate.zoo.tick), levels: { ...estate.levels } });
  }

  private show(scenery: Scenery): void {
    this.scenery = scenery;
    if (this.pieceGuide) this.pieceGuide.drawnPlot.value = scenery.order.plot;
    this.surroundings.tint = SURROUNDINGS[scenery.order.season];
    this.grounds.show(scenery.pieces);
  }
}
