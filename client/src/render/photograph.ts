import type { Application } from "pixi.js";
import { blankCanvas } from "./canvas.ts";
import type { Scene } from "./scene.ts";

const SIDES = { long: 1440, short: 960 };

/**
 * The middle of what is on screen, in a picture that is as large on a phone as on a desk. The canvas is resized, drawn,
 * copied and put back within one task: the player sees none of it, and WebGL has not yet dropped what it drew.
 */
export function photograph(app: Application, scene: Scene): HTMLCanvasElement {
  const { renderer } = app;
  const { resolution } = renderer;
  const pose = scene.camera.pose.peek();
  const [width, height] = pose.width >= pose.height ? [SIDES.long, SIDES.short] : [SIDES.short, SIDES.long];
  // Pixel art is at its best at a round zoom.
  const enlargement = Math.ceil(2 * pose.zoom * Math.max(width / pose.width, height / pose.height)) / 2 / pose.zoom;
  const draw = (): void => {
    scene.update(0);
    app.render();
  };

  renderer.resize(width / enlargement, height / enlargement, enlargement);
  draw();
  const photo = blankCanvas(width, height);
  photo.getContext("2d")?.drawImage(app.canvas, 0, 0, width, height);
  renderer.resize(pose.width, pose.height, resolution);
  draw();
  return photo;
}
