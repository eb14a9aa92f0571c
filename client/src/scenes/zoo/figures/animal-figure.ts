import type { Mood } from "@builazoo/shared/protocol/clashes";
import { contains } from "@builazoo/shared/rules/land/area";
import type { Pond } from "@builazoo/shared/rules/land/ponds";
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
import { spotsFor } from "./animal-spots.ts";
import { Bather, putRipples } from "./bather.ts";
import { areSideBySide } from "./couples.ts";
import { danceStep } from "./dance.ts";
import { roomiest, type Spot, type Spotted } from "./spots.ts";

const BUBBLES: Partial<Record<Trouble, IconName>> = { illness: "sick", solitude: "lonely" };
const MOOD_BUBBLES: Partial<Record<Mood | "", IconName>> = {
  frenzied: "anger",
  displaying: "anger",
  broken: "fright",
  afraid: "fright",
};
/** A bubble is in front of the plants and animals of the next two rows. */
const BUBBLE_DEPTH = 64;
/** In water its shadow and its stars lie this much lower, clear of the ripples. */
const POND_BED = 4;

/** What the herd knows of an animal, and its own fields do not say. */
export interface Circumstances {
  readonly troubles: readonly Trouble[];
  readonly wasCarried: boolean;
  /** That of its pen. */
  readonly pond: Pond | undefined;
  /** The animal that it courts. */
  readonly sweetheart: AnimalView | undefined;
}

/** One animal in the scene. */
export class AnimalFigure {
  readonly gait: Gait;
  spot: Spot;
  private readonly animator: Animator<Animation>;
  private atRest: Animation = "idle";
  private flush: Flush | undefined;
  private footing: Bitmap;
  private bubble: Bitmap | undefined;
  private bather: Bather | undefined;
  /** While it dances: 1 if the other is to the east, and -1 if to the west. */
  private danceSide: 1 | -1 | undefined;

  /** With `from`, it leaps in from there. */
  constructor(
    public animal: AnimalView,
    private readonly frameStore: FrameStore,
    private readonly herd: ReadonlyMap<string, Spotted>,
    pond: Pond | undefined,
    from?: Point,
  ) {
    this.animator = new Animator(this.outfit(), ANIMAL_RATES);
    this.footing = footingOf(animal);
    this.spot = this.findSpot(pond);
    this.gait = new Gait(from ?? this.spot, TICKS_PER_STEP);
    if (from) this.gait.leapTo(this.spot);
  }

  /** The middle of its body. */
  get heart(): Point {
    return { x: this.gait.x, y: this.gait.y - (this.animator.frame?.anchorY ?? 0) / 2 };
  }

  /** The y of the top of its head. */
  get crown(): number {
    return this.gait.y - (this.animator.frame?.anchorY ?? 0);
  }

  get isDancing(): boolean {
    return this.danceSide !== undefined && !this.gait.isWalking;
  }

  show(animal: AnimalView, { troubles, wasCarried, pond, sweetheart }: Circumstances): void {
    const before = this.animal;
    const wasDancing = this.danceSide !== undefined;
    this.animal = animal;
    this.atRest = animal.activity === "walk" ? "idle" : animal.activity;
    if (pond !== this.bather?.pond) this.bather = pond && new Bather(pond);
    this.danceSide = sweetheart && areSideBySide(animal, sweetheart) ? sideOf(animal, sweetheart) : undefined;
    const hasMoved = animal.x !== before.x || animal.y !== before.y || animal.stage !== before.stage;
    if (wasCarried || hasMoved || (this.danceSide && !wasDancing)) this.spot = this.findSpot(pond);
    if (wasCarried) this.gait.leapTo(this.spot);
    else this.gait.walkTo(this.spot);

    const flush = troubles.find((trouble) => trouble === "cold" || trouble === "heat");
    if (animal.stage !== before.stage || flush !== this.flush) {
      this.flush = flush;
      this.animator.wear(this.outfit());
      this.footing = footingOf(animal);
    }

    const [trouble] = troubles;
    const longing = sweetheart && !this.danceSide ? "heart" : undefined;
    const calm = animal.activity === "sleep" ? "sleep" : longing;
    const passing = animal.foe_id ? "anger" : MOOD_BUBBLES[animal.mood];
    const bubble = passing ?? (trouble ? (BUBBLES[trouble] ?? "alert") : calm);
    this.bubble = bubble && icon(bubble);
  }

  /** For one that is in view, once its gait has advanced. `clock` is in seconds, and the same for the whole herd. */
  draw(sprites: SpriteBatch, frameView: FrameView, clock: number): void {
    const { gait, animator, bather, danceSide } = this;
    // At rest it turns round, since an animal is known by its face.
    if (this.animal.activity === "idle" || this.animal.activity === "sleep") gait.faceViewer();
    const step = danceSide && this.isDancing ? danceStep(clock, danceSide) : undefined;
    const frame = animator.play(gait.isWalking ? "walk" : this.atRest, step ?? gait, frameView);
    if (!frame) return;

    const { x, y } = gait;
    const picture = bather?.dip(frame, this.animal, gait, frameView.seconds) ?? frame;
    const isWet = picture !== frame;
    const height = gait.height + (step && !isWet ? step.lift : 0) - (bather?.sunk ?? 0);
    const isLively = !frameView.isDistant && !prefersStillness();
    const shiver = isLively && this.flush === "cold" ? Math.sin(animator.seconds * 50) : 0;
    if (!frameView.isDistant) {
      if (isWet) putRipples(sprites, gait, this.spot.width, animator.seconds);
      sprites.put(this.footing, x, isWet ? y + POND_BED : y, y);
    }
    const body = sprites.put(picture, x + shiver, y - height, y + 3 * gait.height);
    if (body && step) body.rotation = step.rotation;
    if (body && isLively && this.animal.stage === "egg") body.rotation = wobble(animator.seconds);
    if (!this.bubble) return;
    const bob = isLively ? 1.5 * Math.sin(animator.seconds * 3) : 0;
    sprites.put(this.bubble, x, y - height - frame.anchorY - 9 + bob, y + BUBBLE_DEPTH);
  }

  private findSpot(pond: Pond | undefined): Spot {
    const choices = spotsFor(this.animal, pond !== undefined && contains(pond, this.animal));
    return roomiest(choices, this.herd.values(), this);
  }

  private outfit(): Outfit<Animation> {
    const { animal, frameStore } = this;
    return animal.stage === "egg"
      ? frameStore.forEgg(animal.color_id)
      : frameStore.forAnimal(lookOf(animal), this.flush);
  }
}

/** Of two that are one behind the other, either will do, so long as they do not agree. */
function sideOf(animal: AnimalView, other: AnimalView): 1 | -1 {
  return (animal.x === other.x ? animal.id < other.id : animal.x < other.x) ? 1 : -1;
}

function footingOf({ type, stage, rarity }: AnimalView): Bitmap {
  return footing(type, rarity, stage === "egg" || stage === "baby");
}

/** A short fit of rocking every few seconds. */
function wobble(seconds: number): number {
  return seconds % 3 < 0.7 ? 0.18 * Math.sin(seconds * 18) : 0;
}
