import "pixi.js/events";
import { Application, UPDATE_PRIORITY } from "pixi.js";

const SHARPEST_RESOLUTION = 2;

/** Its canvas takes the size and the background of `host`. */
export async function openRenderer(host: HTMLElement, triesWebGl: boolean): Promise<Application> {
  const app = new Application();
  await app.init({
    preference: triesWebGl ? ["webgl", "canvas"] : "canvas",
    resizeTo: host,
    background: getComputedStyle(host).backgroundColor,
    resolution: Math.min(SHARPEST_RESOLUTION, devicePixelRatio),
    autoDensity: true,
    // Among the rest is a layer for keyboards, which adds a hidden button to a page that has real ones.
    skipExtensionImports: true,
  });
  app.canvas.dataset.renderer = app.renderer.name;
  drawOnlyWithContext(app);
  return app;
}

/** The event for a lost context can come after the next frame, which would fail to compile its shaders. */
function drawOnlyWithContext(app: Application): void {
  const { renderer, ticker } = app;
  if (!("gl" in renderer)) return;
  ticker.remove(app.render, app);
  ticker.add(() => renderer.gl.isContextLost() || app.render(), undefined, UPDATE_PRIORITY.LOW);
}

/** Without a graphics card, the 2D canvas is many times faster. `?webgl` or `?canvas` in the address insists. */
export function prefersWebGl(): boolean {
  const asked = new URLSearchParams(location.search);
  if (asked.has("webgl") || asked.has("canvas")) return asked.has("webgl");
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = details ? String(gl?.getParameter(details.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
