import { effect } from "@preact/signals";
import type { Application } from "pixi.js";
import { Camera, type Framing, type ZoomLimits } from "./camera.ts";

/** What fills the canvas: a zoo, a reserve or the map. */
export abstract class Scene {
  readonly camera: Camera;
  private readonly cleanUps: (() => void)[] = [];

  constructor(
    protected readonly app: Application,
    limits: ZoomLimits,
  ) {
    this.camera = new Camera(app, limits);
    app.stage.addChild(this.camera.viewport);
  }

  /** Where the camera starts, and where "Recentre" takes it. */
  abstract homeFraming(): Framing;

  abstract update(elapsedMs: number): void;

  destroy(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.camera.viewport.destroy({ children: true });
  }

  /** Runs `redraw` now, and whenever a signal that it read changes. It may return what undoes its last run. */
  protected follow(redraw: Parameters<typeof effect>[0]): void {
    this.onDestroy(effect(redraw));
  }

  /** Until its ground is drawn, a scene is neither shown nor tapped. */
  protected reveal(isReady: boolean): void {
    if (this.camera.viewport.visible === isReady) return;
    this.camera.viewport.visible = isReady;
    this.app.canvas.ariaBusy = String(!isReady);
  }

  protected onDestroy(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }
}
