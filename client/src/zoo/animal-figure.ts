import type { Point } from "@builazoo/shared/rules/geography";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import { Container, Graphics, Sprite } from "pixi.js";
import { type Animation, FRAME_COUNTS } from "../art/animals/sprites.ts";
import type { Bitmap } from "../art/bitmap.ts";
import type { IconName } from "../art/scenery/icons.ts";
import { prefersStillness } from "../stage/motion.ts";
import { animalFrame, egg, icon } from "../stage/pictures.ts";
import { showFrame } from "../stage/textures.ts";
import type { Trouble } from "../state/condition.ts";
import { type AnimalView, lookOf } from "../state/views.ts";
import { Gait } from "./gait.ts";
import { footingOn } from "./tiles.ts";

const FRAMES_PER_SECOND: Record<Animation, number> = { idle: 3, walk: 8, eat: 5, sleep: 1 };
const TINTS = { cold: 0x9cc4ff, heat: 0xffa08c, none: 0xffffff };
const BUBBLES: Partial<Record<Trouble, IconName>> = { illness: "sick", solitude: "lonely" };
/** Two animals on one tile stand up to this far from its middle, so that both can be seen and tapped. */
const SPREAD = { x: 6, y: 4 };

/** One animal in the scene. */
export class AnimalFigure extends Container {
  readonly gait: Gait;
  private readonly ring = new Graphics().ellipse(0, 0, 20, 9).stroke({ color: 0xfff3b0, width: 2 });
  private readonly body = new Sprite();
  private readonly bubble = new Sprite();
  private troubles: readonly Trouble[] = [];
  /** Starts anywhere, so that a herd does not breathe in step. */
  private seconds = Math.random() * 10;

  /** With `from`, it leaps in from there. */
  constructor(
    public animal: AnimalView,
    from?: Point,
  ) {
    super();
    this.addChild(this.ring, this.body, this.bubble);
    this.gait = new Gait(from ?? spotOf(animal), TICKS_PER_STEP);
    if (from) this.gait.leapTo(spotOf(animal));
  }

  /** The middle of its body. */
  get heart(): Point {
    return { x: this.gait.x, y: this.gait.y - this.body.height / 2 };
  }

  show(animal: AnimalView, troubles: readonly Trouble[], wasCarried: boolean): void {
    if (wasCarried) this.gait.leapTo(spotOf(animal));
    else this.gait.walkTo(spotOf(animal));
    this.animal = animal;
    this.troubles = troubles;
    this.body.tint = TINTS[troubles.find((trouble) => trouble === "cold" || trouble === "heat") ?? "none"];
  }

  update(seconds: number, pace: number, isSelected: boolean): void {
    const { gait, body } = this;
    this.seconds += seconds;
    gait.advance(seconds, pace);
    this.position.set(gait.x, gait.y);
    this.zIndex = gait.y + 3 * gait.height;
    this.ring.visible = isSelected;

    const frame = this.frame();
    showFrame(body, frame);
    const lively = prefersStillness() ? 0 : 1;
    body.x = this.troubles.includes("cold") ? lively * Math.sin(this.seconds * 50) * 0.8 : 0;
    body.y = -gait.height;
    body.rotation = this.animal.stage === "egg" ? lively * wobble(this.seconds) : 0;
    this.showBubble(body.y - frame.anchorY - 9 + lively * Math.sin(this.seconds * 3) * 1.5);
  }

  private frame(): Bitmap {
    const { animal, gait } = this;
    if (animal.stage === "egg") return egg(animal.color_id);
    const atRest = animal.activity === "walk" ? "idle" : animal.activity;
    const animation = gait.isWalking ? "walk" : atRest;
    const frame = Math.floor(this.seconds * FRAMES_PER_SECOND[animation]) % FRAME_COUNTS[animation];
    return animalFrame(lookOf(animal), animation, gait.facing, frame);
  }

  private showBubble(y: number): void {
    const [trouble] = this.troubles;
    this.bubble.visible = trouble !== undefined || this.animal.activity === "sleep";
    this.bubble.y = y;
    showFrame(this.bubble, icon(trouble ? (BUBBLES[trouble] ?? "alert") : "sleep"));
  }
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
