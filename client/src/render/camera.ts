import type { Point } from "@builazoo/shared/rules/map/geography";
import { signal } from "@preact/signals";
import type { Application, Rectangle } from "pixi.js";
import { Viewport } from "pixi-viewport";
import { clamp } from "../numbers.ts";
import { prefersStillness } from "./motion.ts";

const GLIDE_MS = 450;
/** A finger that moves less than this has tapped. */
const TAP_SLOP = 8;

/** The point of the world at the middle of the screen, and screen pixels for each unit of the world. */
export interface Framing extends Point {
  readonly zoom: number;
}

export interface Pose extends Framing {
  readonly width: number;
  readonly height: number;
}

export interface ZoomLimits {
  readonly least: number;
  readonly most: number;
}

/** Pan and zoom, by mouse, wheel and fingers. */
export class Camera {
  readonly viewport: Viewport;
  readonly pose = signal<Pose>({ x: 0, y: 0, zoom: 1, width: 1, height: 1 });

  constructor(
    private readonly app: Application,
    private readonly limits: ZoomLimits,
  ) {
    this.viewport = new Viewport({
      screenWidth: app.screen.width,
      screenHeight: app.screen.height,
      events: app.renderer.events,
      threshold: TAP_SLOP,
      passiveWheel: false,
      allowPreserveDragOutside: true,
      noTicker: true,
    });
    this.viewport.interactiveChildren = false;
    this.viewport.drag({ wheel: false }).pinch().wheel().decelerate({ friction: 0.92 });
    this.viewport.clampZoom({ minScale: limits.least, maxScale: limits.most });
  }

  onTap(listener: (point: Point) => void): void {
    // Afterwards, since a tap may lead to another scene, which destroys the viewport that is still handling it.
    this.viewport.on("clicked", ({ world }) => queueMicrotask(() => listener(world)));
  }

  /** For a mouse. A finger does not hover. */
  onHover(listener: (point: Point) => void): void {
    this.viewport.on("mousemove", ({ global }) => listener(this.viewport.toWorld(global)));
  }

  jumpTo({ x, y, zoom }: Framing): void {
    this.viewport.plugins.remove("animate");
    this.viewport.setZoom(zoom).moveCenter(x, y);
  }

  glideTo(framing: Framing): void {
    const zoom = clamp(framing.zoom, this.limits.least, this.limits.most);
    if (prefersStillness()) this.jumpTo({ ...framing, zoom });
    else {
      const position = { x: framing.x, y: framing.y };
      this.viewport.animate({ position, scale: zoom, time: GLIDE_MS, ease: "easeInOutSine", removeOnInterrupt: true });
    }
  }

  zoomBy(factor: number): void {
    const pose = this.pose.peek();
    this.glideTo({ ...pose, zoom: pose.zoom * factor });
  }

  /** In screen pixels. */
  panBy({ x, y }: Point): void {
    const { center, scale } = this.viewport;
    this.jumpTo({ x: center.x + x / scale.x, y: center.y + y / scale.x, zoom: scale.x });
  }

  /** Once a frame. The middle of the screen is kept within `bounds`. */
  update(elapsedMs: number, bounds?: Rectangle): void {
    const { viewport } = this;
    const { width, height } = this.app.screen;
    if (width !== viewport.screenWidth || height !== viewport.screenHeight) {
      const { center } = viewport;
      viewport.resize(width, height);
      viewport.moveCenter(center);
    }
    viewport.update(elapsedMs);
    const { x, y } = viewport.center;
    if (bounds && !bounds.contains(x, y)) {
      viewport.moveCenter(clamp(x, bounds.left, bounds.right), clamp(y, bounds.top, bounds.bottom));
    }
    this.publish({ x: viewport.center.x, y: viewport.center.y, zoom: viewport.scale.x, width, height });
  }

  private publish(pose: Pose): void {
    const last = this.pose.peek();
    const keys = Object.keys(pose) as (keyof Pose)[];
    if (keys.some((key) => pose[key] !== last[key])) this.pose.value = pose;
  }
}
