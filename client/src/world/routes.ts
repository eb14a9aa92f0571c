import type { Point } from "@builazoo/shared/rules/geography";
import { Container, Graphics, Sprite } from "pixi.js";
import { drawTruck } from "../art/scenery/truck.ts";
import { clamp, mix } from "../numbers.ts";
import { showFrame } from "../stage/textures.ts";
import type { TripView } from "../state/views.ts";

const DOT_SPACING = 16;

/** One trip on the map: a dotted line to the seller, and the truck on its way there or back. */
export class Route extends Container {
  private readonly truck = new Sprite();
  private readonly seller: Point;

  constructor(
    private readonly home: Point,
    private readonly trip: TripView,
  ) {
    super();
    this.seller = { x: trip.seller_x, y: trip.seller_y };
    const dots = new Graphics();
    const count = Math.hypot(this.seller.x - home.x, this.seller.y - home.y) / DOT_SPACING;
    for (let dot = 0; dot <= count; dot++) {
      const { x, y } = this.pointAt(dot / count);
      dots.circle(x, y, 3.5);
    }
    this.addChild(dots.fill(0xfffdf6).stroke({ color: 0x342436, width: 1.5 }), this.truck);
  }

  update(tick: number, scale: number): void {
    const { departed_at, due_at } = this.trip;
    const progress = clamp((tick - departed_at) / (due_at - departed_at), 0, 1);
    const isReturning = progress > 0.5;
    const headsEast = this.seller.x > this.home.x !== isReturning;
    showFrame(this.truck, drawTruck(isReturning));
    this.truck.position.copyFrom(this.pointAt(1 - Math.abs(1 - 2 * progress)));
    this.truck.scale.set(headsEast ? scale : -scale, scale);
  }

  private pointAt(share: number): Point {
    return { x: mix(this.home.x, this.seller.x, share), y: mix(this.home.y, this.seller.y, share) };
  }
}
