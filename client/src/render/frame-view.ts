import type { Rectangle } from "pixi.js";

/** What every part of a zoo's scene or a reserve's is told for one frame. */
export interface FrameView {
  /** Since the last frame. */
  readonly seconds: number;
  /** Ticks a second. */
  readonly pace: number;
  /** The part of the world on screen. */
  readonly view: Rectangle;
  /** From so far that details would be specks: figures then go without shadows, back views and every other frame. */
  readonly isDistant: boolean;
}
