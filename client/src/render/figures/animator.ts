import type { Animation, Facing } from "../../art/animals/sprites.ts";
import type { Bitmap } from "../../art/bitmap.ts";
import type { FrameView } from "../frame-view.ts";
import type { Outfit } from "./frame-store.ts";
import type { Gait } from "./gait.ts";

/** In frames a second. */
export const ANIMAL_RATES: Readonly<Record<Animation, number>> = { idle: 3, walk: 8, eat: 5, sleep: 1 };

const FROM_THE_FRONT: Record<Facing, Facing> = { se: "se", ne: "se", sw: "sw", nw: "sw" };

/** Plays a figure's loops. It keeps to its last frame while the next loop is being drawn. */
export class Animator<Action extends string> {
  frame: Bitmap | undefined;
  /** Starts anywhere, so that a herd does not breathe in step. */
  seconds = Math.random() * 10;
  private loop: readonly Bitmap[] = [];
  private action: Action | undefined;
  private facing: Facing | undefined;
  private framesPerSecond = 0;

  constructor(
    private outfit: Outfit<Action>,
    private readonly rates: Readonly<Record<Action, number>>,
  ) {}

  wear(outfit: Outfit<Action>): void {
    this.outfit = outfit;
    this.loop = [];
  }

  play(action: Action, gait: Pick<Gait, "facing">, { seconds, isDistant }: FrameView): Bitmap | undefined {
    const facing = isDistant ? FROM_THE_FRONT[gait.facing] : gait.facing;
    if (action !== this.action || facing !== this.facing || this.loop.length === 0) {
      this.action = action;
      this.facing = facing;
      this.framesPerSecond = this.rates[action];
      this.loop = this.outfit(action, facing);
    }
    this.seconds += seconds;
    if (this.loop.length === 0) return this.frame;
    const index = Math.floor(this.seconds * this.framesPerSecond) % this.loop.length;
    this.frame = this.loop[isDistant ? index - (index % 2) : index];
    return this.frame;
  }
}
