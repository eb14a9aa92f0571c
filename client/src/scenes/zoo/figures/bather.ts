import { DRAUGHTS } from "@builazoo/shared/catalog/swimmers";
import type { Pond } from "@builazoo/shared/rules/land/ponds";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { drawRipples, submerged } from "../../../art/animals/trimmings.ts";
import type { Bitmap } from "../../../art/bitmap.ts";
import { TILE } from "../../../art/scenery/ground.ts";
import { clamp } from "../../../numbers.ts";
import { remembered } from "../../../remembered.ts";
import { prefersStillness } from "../../../render/motion.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { AnimalView } from "../../../state/views.ts";

/** For one that has been put in the water against its taste. */
const PADDLING = 3;
const BABY_DRAUGHT = 0.55;
const SINKING_SECONDS = 0.3;
const RIPPLE_FRAMES_A_SECOND = 5;
/** Feet are in the water once they are this far inside the pond's tiles. */
const BANK = { side: 2, top: 12, bottom: -4 };

const wetFrames = new WeakMap<Bitmap, Bitmap>();
const ripples = new Map<string, Bitmap[]>();

/** An animal's dealings with the pond of its pen. */
export class Bather {
  /** In pixels, how far it has sunk below the level of the ground. */
  sunk = 0;

  constructor(readonly pond: Pond) {}

  /** Once a frame. Gives the picture to draw in place of `frame`. */
  dip(
    frame: Bitmap,
    { type, stage }: AnimalView,
    { x, y, height }: Point & { readonly height: number },
    seconds: number,
  ): Bitmap {
    const { pond } = this;
    const [east, south] = [x - pond.x * TILE, y - pond.y * TILE];
    const isOver = east > BANK.side && east < pond.width * TILE - BANK.side;
    const isWet = isOver && height === 0 && south > BANK.top && south < pond.height * TILE - BANK.bottom;
    const depth = (DRAUGHTS[type] ?? PADDLING) * (stage === "baby" ? BABY_DRAUGHT : 1);
    this.sunk = clamp(this.sunk + ((isWet ? 1 : -1) * depth * seconds) / SINKING_SECONDS, 0, depth);
    if (!isWet) return frame;
    const wet = wetFrames.get(frame) ?? submerged(frame, depth);
    wetFrames.set(frame, wet);
    return wet;
  }
}

/** Round a body of this width. */
export function putRipples(sprites: SpriteBatch, { x, y }: Point, width: number, seconds: number): void {
  const rings = remembered(ripples, String(width), () => drawRipples(width));
  const frame = prefersStillness() ? 2 : Math.floor(seconds * RIPPLE_FRAMES_A_SECOND) % rings.length;
  sprites.put(rings[frame] as Bitmap, x, y, y - TILE);
}
