import { effect } from "@preact/signals";
import { Container, type Rectangle, type Sprite } from "pixi.js";
import { Roster } from "../stage/roster.ts";
import type { ZooFeed } from "../state/zoo-feed.ts";
import { Nightfall } from "./daylight.ts";
import { showDirt } from "./dirt.ts";
import { layOutGrounds } from "./grounds.ts";
import { TruckFigure } from "./truck-figure.ts";

/** From back to front. What stands in `upright` is sorted by its `zIndex`, which is where it meets the ground. */
export interface Layers {
  readonly floor: Container;
  readonly upright: Container;
  readonly sky: Container;
}

/** All of a zoo that is neither an animal nor a person. */
export class Setting {
  private readonly truck = new TruckFigure();
  private readonly nightfall = new Nightfall();
  private readonly cleanUps: (() => void)[];

  constructor(
    { floor, upright, sky }: Layers,
    private readonly feed: ZooFeed,
  ) {
    const dirt = new Roster<Sprite>(floor.addChild(new Container()));
    upright.addChild(this.truck);
    sky.addChild(this.nightfall);
    this.cleanUps = [
      effect(() => feed.terrain.value && layOutGrounds(feed.terrain.value.plot, floor, upright)),
      effect(() => showDirt(dirt, feed.zoo.value?.dirt ?? {})),
    ];
  }

  /** Whether there is a ground to show yet. */
  get isReady(): boolean {
    return this.feed.terrain.peek() !== undefined;
  }

  /** Once a frame. `view` is the part of the world on screen. The sky clears while the player has tiles to choose. */
  update(_seconds: number, _view: Rectangle, isChoosingTiles: boolean): void {
    const tick = this.feed.smoothTick();
    this.truck.update(this.feed.trips.peek(), tick);
    this.nightfall.update(tick, isChoosingTiles);
  }

  destroy(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }
}
