import type { Point } from "@builazoo/shared/rules/map/geography";
import { Container } from "pixi.js";
import type { IconName } from "../../../art/scenery/icons.ts";
import { lettering } from "../../../render/lettering.ts";
import { prefersStillness } from "../../../render/motion.ts";
import { icon } from "../../../render/pictures.ts";
import { spriteOf } from "../../../render/textures.ts";

const LIFE_SECONDS = 1.4;
const PARTICLES = 5;

interface Floater {
  readonly shape: Container;
  readonly from: Point;
  readonly drift: Point;
  age: number;
}

/** The hearts, stars and figures that rise from an animal when something good happens to it. */
export class Cheers extends Container {
  private floaters: Floater[] = [];

  burst(from: Point, name: IconName): void {
    if (prefersStillness()) return;
    for (let count = 0; count < PARTICLES; count++) {
      const angle = (Math.PI * (count + 0.5)) / PARTICLES;
      const particle = spriteOf(icon(name));
      particle.scale.set(0.75);
      this.release(particle, from, { x: 36 * Math.cos(angle), y: -28 * Math.sin(angle) });
    }
  }

  rise(from: Point, name: IconName): void {
    if (prefersStillness()) return;
    const particle = spriteOf(icon(name));
    particle.scale.set(0.6);
    this.release(particle, from, { x: 0, y: -18 });
  }

  say(from: Point, text: string): void {
    this.release(lettering(text, 20), { x: from.x, y: from.y - 24 }, { x: 0, y: prefersStillness() ? 0 : -22 });
  }

  update(seconds: number): void {
    for (const floater of this.floaters) {
      floater.age += seconds / LIFE_SECONDS;
      const { shape, from, drift, age } = floater;
      const eased = 1 - (1 - age) ** 3;
      shape.position.set(from.x + drift.x * eased, from.y + drift.y * eased);
      shape.alpha = Math.min(1, 3 * (1 - age));
      if (age >= 1) shape.destroy();
    }
    this.floaters = this.floaters.filter(({ age }) => age < 1);
  }

  private release(shape: Container, from: Point, drift: Point): void {
    // Nothing fades in a hidden tab, so they would pile up.
    if (document.hidden) shape.destroy();
    else this.floaters.push({ shape: this.addChild(shape), from, drift, age: 0 });
  }
}
