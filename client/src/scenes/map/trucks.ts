import { Container, Graphics, Sprite } from "pixi.js";
import type { Bitmap } from "../../art/bitmap.ts";
import { MAP_PIXEL } from "../../art/scenery/countryside/chunk.ts";
import { drawArrow, drawVan } from "../../art/scenery/markers.ts";
import { drawTruck } from "../../art/scenery/truck.ts";
import { showFrame, spriteOf } from "../../render/textures.ts";
import type { Journey } from "./journey.ts";

/** Map units from the middle of a road down to a truck's wheels. */
const WHEELS = 5;
const TRAIL = { spacing: 18, radius: 4, fill: 0xf8c63c, edge: 0x342436 };
const ARROW_HEIGHT = 44;

/** A truck on the road, seen only until it is back. */
export class Truck extends Container {
  private readonly body = this.addChild(new Sprite());

  constructor(
    private readonly journey: Journey,
    private readonly draw: (isLoaded: boolean) => Bitmap,
    private readonly pixel: number,
  ) {
    super({ visible: false });
  }

  update(tick: number): void {
    const { x, y, isLoaded, headsEast } = this.journey.at(tick);
    showFrame(this.body, this.draw(isLoaded));
    this.body.scale.set(headsEast ? this.pixel : -this.pixel, this.pixel);
    this.position.set(x, y + WHEELS);
    this.zIndex = this.y;
    this.visible = tick < this.journey.timetable.due_at;
  }
}

/** Larger than the others, and under an arrow. */
export function ownTruck(journey: Journey, level: number): Truck {
  const truck = new Truck(journey, (isLoaded) => drawTruck(isLoaded, level), 1);
  const arrow = truck.addChild(spriteOf(drawArrow()));
  arrow.scale.set(MAP_PIXEL);
  arrow.y = -ARROW_HEIGHT;
  return truck;
}

/** `livery` is in [0, 1). */
export function othersTruck(journey: Journey, livery: number): Truck {
  return new Truck(journey, (isLoaded) => drawVan(livery, isLoaded), MAP_PIXEL);
}

/** Dots along the roads that the player's truck takes. */
export function trailOf(journey: Journey): Graphics {
  const dots = new Graphics();
  for (let driven = 0; driven <= journey.length; driven += TRAIL.spacing) {
    const { x, y } = journey.pointAt(driven);
    dots.circle(x, y, TRAIL.radius);
  }
  return dots.fill(TRAIL.fill).stroke({ color: TRAIL.edge, width: 1.5 });
}
