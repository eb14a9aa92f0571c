// PixiJS generates code at run time unless this is imported, and the page's security policy forbids that.
import "pixi.js/unsafe-eval";
import { effect, signal, untracked } from "@preact/signals";
import { Application } from "pixi.js";
import { SURROUNDINGS_COLOR } from "../art/scenery/ground.ts";
import type { Game } from "../state/game.ts";
import { MapScene } from "../world/map-scene.ts";
import { ZooScene } from "../zoo/zoo-scene.ts";
import type { Framing } from "./camera.ts";
import type { Scene } from "./scene.ts";

const SHARPEST_RESOLUTION = 2;

/** The canvas, showing whichever scene the game is in. */
export class Stage {
  readonly scene = signal<Scene>();
  private readonly stopFollowing: () => void;
  /** Kept so that the map is as it was left, after a visit or a look at home. */
  private mapFraming: Framing | undefined;

  private constructor(
    private readonly app: Application,
    game: Game,
  ) {
    app.ticker.add(({ deltaMS }) => this.scene.peek()?.update(deltaMS));
    this.stopFollowing = effect(() => {
      const map = game.map.value;
      const feed = game.shown.value;
      const scene = untracked(() => (map ? new MapScene(app, game, map) : new ZooScene(app, game, feed)));
      scene.camera.jumpTo((map && this.mapFraming) ?? scene.homeFraming());
      this.scene.value = scene;
      return () => {
        if (map) this.mapFraming = scene.camera.pose.peek();
        scene.destroy();
      };
    });
  }

  static async open(host: HTMLElement, game: Game): Promise<Stage> {
    // A canvas would keep the letters of the fallback font.
    await document.fonts.load("20px 'Jersey 10'").catch(() => {});
    const app = new Application();
    await app.init({
      preference:
        hasGraphicsCard() || new URLSearchParams(location.search).has("webgl") ? ["webgl", "canvas"] : "canvas",
      resizeTo: host,
      background: SURROUNDINGS_COLOR,
      resolution: Math.min(SHARPEST_RESOLUTION, devicePixelRatio),
      autoDensity: true,
    });
    app.canvas.dataset.renderer = app.renderer.name;
    host.append(app.canvas);
    return new Stage(app, game);
  }

  /** For a wheel turned over something that lies on the canvas. */
  forwardWheel(event: WheelEvent): void {
    event.preventDefault();
    this.app.canvas.dispatchEvent(new WheelEvent(event.type, event));
  }

  close(): void {
    this.stopFollowing();
    this.app.destroy({ removeView: true });
  }
}

/** Without one, the 2D canvas is many times faster than WebGL. `?webgl` in the address insists on WebGL. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = details ? String(gl?.getParameter(details.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
