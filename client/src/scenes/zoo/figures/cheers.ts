import type { Point } from "@builazoo/shared/rules/map/geography";
import { Container, Sprite, Texture } from "pixi.js";
import type { IconName } from "../../../art/scenery/icons.ts";
import { lettering } from "../../../render/lettering.ts";
import { prefersStillness } from "../../../render/motion.ts";
import { icon } from "../../../render/pictures.ts";
import { spriteOf } from "../../../render/textures.ts";

const LIFE_SECONDS = 1.4;
const PARTICLES = 5;
const LEAST_TEXT_ZOOM = 0.8;
const CONFETTI = {
  pieces: 40,
  reach: 90,
  fall: 45,
  spin: 9,
  colors: [0xe5534b, 0xf8c63c, 0x7ddc5a, 0x4b94e6, 0xa074e4, 0xfffdf6],
};

interface Floater {
  readonly shape: Container;
  readonly from: Point;
  readonly drift: Point;
  /** How far it drops back, spinning, by the end. */
  readonly fall: number;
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

  /** At any zoom, it is large enough to read. */
  say(from: Point, text: string, zoom: number): void {
    const words = lettering(text, 20);
    words.scale.set(Math.max(1, LEAST_TEXT_ZOOM / zoom));
    this.release(words, { x: from.x, y: from.y - 24 }, { x: 0, y: prefersStillness() ? 0 : -22 });
  }

  throwConfetti(from: Point): void {
    if (prefersStillness()) return;
    for (let count = 0; count < CONFETTI.pieces; count++) {
      const tint = CONFETTI.colors[count % CONFETTI.colors.length];
      const piece = new Sprite({ texture: Texture.WHITE, width: 4, height: 2.5, anchor: 0.5, tint });
      const [angle, reach] = [Math.PI * Math.random(), CONFETTI.reach * (0.35 + 0.65 * Math.random())];
      piece.rotation = 7 * angle;
      this.release(piece, from, { x: reach * Math.cos(angle), y: -reach * Math.sin(angle) }, CONFETTI.fall);
    }
  }

  update(seconds: number): void {
    for (const floater of this.floaters) {
      floater.age += seconds / LIFE_SECONDS;
      const { shape, from, drift, fall, age } = floater;
      const eased = 1 - (1 - age) ** 3;
      shape.position.set(from.x + drift.x * eased, from.y + drift.y * eased + fall * age ** 2);
      if (fall > 0) shape.rotation += CONFETTI.spin * seconds;
      shape.alpha = Math.min(1, 3 * (1 - age));
      if (age >= 1) shape.destroy();
    }
    this.floaters = this.floaters.filter(({ age }) => age < 1);
  }

  private release(shape: Container, from: Point, drift: Point, fall = 0): void {
    // Nothing fades in a hidden tab, so they would pile up.
    if (document.hidden) shape.destroy();
    else this.floaters.push({ shape: this.addChild(shape), from, drift, fall, age: 0 });
  }
}
