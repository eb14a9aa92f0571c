import { TICKS_PER_DAY, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { Sprite, Texture } from "pixi.js";
import { clamp } from "../numbers.ts";

const NIGHT_BLUE = 0x0a1878;
const DEEPEST = 0.34;
const DUSK = { from: 20, until: 22 };
const DAWN = { from: 5, until: 7 };
/** Wider than any screen at any zoom. */
const REACH = 20_000;

/** A veil over the scene that deepens at dusk and lifts at dawn. */
export class Nightfall extends Sprite {
  constructor() {
    super({ texture: Texture.WHITE, tint: NIGHT_BLUE, anchor: 0.5, width: REACH, height: REACH });
  }

  /** It lifts while the player has tiles to choose. */
  update(tick: number, isLifted: boolean): void {
    const hour = (tick % TICKS_PER_DAY) / TICKS_PER_HOUR;
    const through = ({ from, until }: typeof DUSK): number => clamp((hour - from) / (until - from), 0, 1);
    this.alpha = DEEPEST * (1 - through(DAWN) + through(DUSK));
    this.visible = this.alpha > 0 && !isLifted;
  }
}
