// PixiJS generates code at run time unless this is imported, and the page's security policy forbids that.
import "pixi.js/unsafe-eval";
import { effect, signal, untracked } from "@preact/signals";
import type { Application } from "pixi.js";
import type { Framing } from "../render/camera.ts";
import { photograph } from "../render/photograph.ts";
import { openRenderer, prefersWebGl } from "../render/renderer.ts";
import type { Scene } from "../render/scene.ts";
import { steer } from "../render/steering.ts";
import type { Game } from "../state/game.ts";
import { MapScene } from "./map/map-scene.ts";
import { ReserveScene } from "./reserve/reserve-scene.ts";
import { ZooScene } from "./zoo/zoo-scene.ts";

/** A graphics card that fails this often is given up for the 2D canvas. */
const MOST_CONTEXTS_LOST = 3;

/** The canvas, showing whichever scene the game is in. */
export class Stage {
  readonly scene = signal<Scene>();
  private app: Application | undefined;
  /** Ends all that belongs to the present canvas. */
  private showing = new AbortController();
  private contextsLost = 0;
  /** Kept so that the map is as it was left, after a visit or a look at home. */
  private mapFraming: Framing | undefined;

  private constructor(
    private readonly host: HTMLElement,
    private readonly game: Game,
  ) {}

  static async open(host: HTMLElement, game: Game): Promise<Stage> {
    // A canvas would keep the letters of the fallback font.
    await document.fonts.load("20px 'Jersey 10'").catch(() => {});
    const stage = new Stage(host, game);
    await stage.raise();
    return stage;
  }

  /** For a wheel turned over something that lies on the canvas. */
  forwardWheel(event: WheelEvent): void {
    event.preventDefault();
    this.app?.canvas.dispatchEvent(new WheelEvent(event.type, event));
  }

  /** Undefined until the scene's ground is drawn. */
  photograph(): HTMLCanvasElement | undefined {
    const scene = this.scene.peek();
    return this.app && scene?.camera.viewport.visible ? photograph(this.app, scene) : undefined;
  }

  close(): void {
    this.showing.abort();
  }

  private async raise(): Promise<void> {
    const { signal: ended } = this.showing;
    const app = await openRenderer(this.host, this.contextsLost < MOST_CONTEXTS_LOST && prefersWebGl());
    if (ended.aborted) return app.destroy();
    this.app = app;
    this.host.append(app.canvas);
    app.ticker.add(({ deltaMS }) => this.scene.peek()?.update(deltaMS));
    app.canvas.addEventListener("webglcontextlost", () => void this.startOver(), { signal: ended });
    addEventListener("keydown", (press) => this.scene.value && steer(this.scene.value.camera, press), {
      signal: ended,
    });

    const stopFollowing = effect(() => this.showScene(app));
    ended.addEventListener("abort", () => {
      stopFollowing();
      app.destroy({ removeView: true });
    });
  }

  /** Returns what takes it down. */
  private showScene(app: Application): () => void {
    const { game } = this;
    const [map, reserve, feed] = [game.map.value, game.reserveVisit.value, game.shown.value];
    const scene = untracked((): Scene => {
      if (reserve) return new ReserveScene(app, game, reserve);
      return map ? new MapScene(app, game, map) : new ZooScene(app, game, feed);
    });
    scene.camera.jumpTo((map && this.mapFraming) ?? scene.homeFraming());
    this.scene.value = scene;
    return () => {
      if (map) this.mapFraming = scene.camera.pose.peek();
      scene.destroy();
    };
  }

  /** On a new canvas, since a browser need never give a lost context back. The scenes hold no state of the game. */
  private async startOver(): Promise<void> {
    const { map, reserveVisit, shown } = this.game;
    const placeNow = (): object => map.peek() ?? reserveVisit.peek() ?? shown.peek();
    const [framing, place] = [this.scene.peek()?.camera.pose.peek(), placeNow()];
    this.contextsLost++;
    this.showing.abort();
    this.showing = new AbortController();
    this.scene.value = undefined;
    await this.raise();
    if (framing && place === placeNow()) this.scene.peek()?.camera.jumpTo(framing);
  }
}
