import type { Mood } from "@builazoo/shared/protocol/clashes";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import type { Flush } from "../../../art/animals/loops.ts";
import type { Animation } from "../../../art/animals/sprites.ts";
import type { Bitmap } from "../../../art/bitmap.ts";
import type { IconName } from "../../../art/scenery/icons.ts";
import { ANIMAL_RATES, Animator } from "../../../render/figures/animator.ts";
import type { FrameStore, Outfit } from "../../../render/figures/frame-store.ts";
import { Gait } from "../../../render/figures/gait.ts";
import type { FrameView } from "../../../render/frame-view.ts";
import { prefersStillness } from "../../../render/motion.ts";
import { footing, icon } from "../../../render/pictures.ts";
import type { SpriteBatch } from "../../../render/sprite-batch.ts";
import type { Trouble } from "../../../state/condition.ts";
import { type AnimalView, lookOf } from "../../../state/views.ts";
import { footingOn } from "../tiles.ts";

const BUBBLES: Partial<Record<Trouble, IconName>> = { illness: "sick", solitude: "lonely" };
const MOOD_BUBBLES: Partial<Record<Mood | "", IconName>> = {
  frenzied: "anger",
  displaying: "anger",
  broken: "fright",
  afraid: "fright",
};
/** Two animals on one tile stand up to this far from its middle, so that both can be seen and tapped. */
const SPREAD = { x: 9, y: 5 };
/** A bubble is in front of the plants and animals of the next two rows. */
const BUBBLE_DEPTH = 64;

/** One animal in the scene. */
export class AnimalFigure {
  readonly gait: Gait;
  private readonly animator: Animator<Animation>;
  private atRest: Animation = "idle";
  private flush: Flush | undefined;
  private footing: Bitmap;
  private bubble: Bitmap | undefined;

  /** With `from`, it leaps in from there. */
  constructor(
    public animal: AnimalView,
    private readonly frameStore: FrameStore,
    from?: Point,
  ) {
    this.animator = new Animator(this.outfit(), ANIMAL_RATES);
    this.footing = footingOf(animal);
    this.gait = new Gait(from ?? spotOf(animal), TICKS_PER_STEP);
    if (from) this.gait.leapTo(spotOf(animal));
  }

  /** The middle of its body. */
  get heart(): Point {
    return { x: this.gait.x, y: this.gait.y - (this.animator.frame?.anchorY ?? 0) / 2 };
  }

  show(animal: AnimalView, troubles: readonly Trouble[], wasCarried: boolean): void {
    const before = this.animal;
    this.animal = animal;
    this.atRest = animal.activity === "walk" ? "idle" : animal.activity;
    if (wasCarried) this.gait.leapTo(spotOf(animal));
    else if (animal.x !== before.x || animal.y !== before.y || animal.stage !== before.stage)
      this.gait.walkTo(spotOf(animal));

    const flush = troubles.find((trouble) => trouble === "cold" || trouble === "heat");
    if (animal.stage !== before.stage || flush !== this.flush) {
      this.flush = flush;
      this.animator.wear(this.outfit());
      this.footing = footingOf(animal);
    }

    const [trouble] = troubles;
    const asleep = animal.activity === "sleep" ? "sleep" : undefined;
    const passing = animal.foe_id ? "anger" : MOOD_BUBBLES[animal.mood];
    const bubble = passing ?? (trouble ? (BUBBLES[trouble] ?? "alert") : asleep);
    this.bubble = bubble && icon(bubble);
  }

  /** For one that is in view, once its gait has advanced. */
  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const { gait, animator } = this;
    const frame = animator.play(gait.isWalking ? "walk" : this.atRest, gait, frameView);
    if (!frame) return;

    const { x, y, height } = gait;
    const isLively = !frameView.isDistant && !prefersStillness();
    const shiver = isLively && this.flush === "cold" ? Math.sin(animator.seconds * 50) : 0;
    if (!frameView.isDistant) sprites.put(this.footing, x, y);
    const body = sprites.put(frame, x + shiver, y - height, y + 3 * height);
    if (body && isLively && this.animal.stage === "egg") body.rotation = wobble(animator.seconds);
    if (!this.bubble) return;
    const bob = isLively ? 1.5 * Math.sin(animator.seconds * 3) : 0;
    sprites.put(this.bubble, x, y - height - frame.anchorY - 9 + bob, y + BUBBLE_DEPTH);
  }

  private outfit(): Outfit<Animation> {
    const { animal, frameStore } = this;
    return animal.stage === "egg"
      ? frameStore.forEgg(animal.color_id)
      : frameStore.forAnimal(lookOf(animal), this.flush);
  }
}

function footingOf({ type, stage, rarity }: AnimalView): Bitmap {
  return footing(type, rarity, stage === "egg" || stage === "baby");
}

function spotOf(animal: AnimalView): Point {
  const { x, y } = footingOn(animal);
  if (animal.stage === "egg") return { x, y: y - 4 };
  const lean = (digit: number): number => Number.parseInt(animal.id.charAt(digit), 16) / 7.5 - 1;
  return { x: x + SPREAD.x * lean(0), y: y + SPREAD.y * lean(1) };
}

/** A short fit of rocking every few seconds. */
function wobble(seconds: number): number {
  return seconds % 3 < 0.7 ? 0.18 * Math.sin(seconds * 18) : 0;
}
