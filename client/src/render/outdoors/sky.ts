import type { Season } from "@builazoo/shared/rules/time";
import { Container, Graphics, GraphicsContext } from "pixi.js";
import type { MoteKind } from "../../art/scenery/motes.ts";
import type { FrameView } from "../frame-view.ts";
import { BROAD_DAY, type Daylight } from "./daylight.ts";
import { Weather } from "./weather.ts";

/** Further than any screen sees at any zoom. */
const HORIZON = 10_000;
/** Not a sprite, since the canvas renderer would keep a copy of its texture for every tint. */
const SHEET = new GraphicsContext().rect(-HORIZON, -HORIZON, 2 * HORIZON, 2 * HORIZON).fill("white");
/** How brightly the lamps burn when butterflies give way to fireflies. */
const FIREFLY_DUSK = 0.7;

/** A white sheet that reaches the horizon, to be tinted. */
export function endlessSheet(): Graphics {
  return new Graphics(SHEET);
}

/** What lies over a scene: the darkness, the lights that shine through it, and what drifts in the air. */
export class Sky extends Container {
  private readonly darkness = endlessSheet();
  private readonly weather = new Weather();

  constructor(private readonly lights: Container) {
    super();
    this.darkness.blendMode = "multiply";
    this.addChild(this.darkness, lights, this.weather);
  }

  /** Once a frame. Without a season, the air is clear. */
  update({ seconds, view }: FrameView, { tint, lamps }: Daylight, season: Season | undefined): void {
    this.darkness.tint = tint;
    this.darkness.visible = tint !== BROAD_DAY.tint;
    this.lights.alpha = lamps;
    this.lights.visible = lamps > 0;
    this.weather.update(seconds, view, season && motesOf(season, lamps));
  }
}

function motesOf(season: Season, lamps: number): MoteKind {
  return lamps > FIREFLY_DUSK && (season === "spring" || season === "summer") ? "firefly" : season;
}
