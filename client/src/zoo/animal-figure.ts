import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Point } from "@builazoo/shared/rules/geography";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import { Container, Sprite } from "pixi.js";
import type { Animation } from "../art/animals/sprites.ts";
import { drawFooting } from "../art/footing.ts";
import type { IconName } from "../art/scenery/icons.ts";
import { prefersStillness } from "../stage/motion.ts";
import { icon, once } from "../stage/pictures.ts";
import { showFrame, showTexture } from "../stage/textures.ts";
import type { Trouble } from "../state/condition.ts";
import { type AnimalView, lookOf } from "../state/views.ts";
import { Gait } from "./gait.ts";
import { footingOn } from "./tiles.ts";
import type { Outfit, Wardrobe } from "./wardrobe.ts";

const FRAMES_PER_SECOND: Record<Animation, number> = { idle: 3, walk: 8, eat: 5, sleep: 1 };
const TINTS = { cold: 0x8ab8ff, heat: 0xff9480, none: 0xffffff };
const BUBBLES: Partial<Record<Trouble, IconName>> = { illness: "sick", solitude: "lonely" };
/** Two animals on one tile stand up to this far from its middle, so that both can be seen and tapped. */
const SPREAD = { x: 6, y: 4 };

/** One animal in the scene. */
export class AnimalFigure extends Container {
  readonly gait: Gait;
  private readonly body = new Sprite();
  private readonly bubble = new Sprite({ visible: false });
  private readonly footing = new Sprite();
  private outfit: Outfit;
  private isCold = false;
  /** Starts anywhere, so that a herd does not breathe in step. */
  private seconds = Math.random() * 10;

  /** With `from`, it leaps in from there. */
  constructor(
    public animal: AnimalView,
    private readonly wardrobe: Wardrobe,
    from?: Point,
  ) {
    super();
    this.addChild(this.footing, this.body, this.bubble);
    this.outfit = this.dress(animal);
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
    if (animal.stage !== this.animal.stage) this.outfit = this.dress(animal);
    this.animal = animal;
    this.isCold = troubles.includes("cold");
    this.body.tint = TINTS[troubles.find((trouble) => trouble === "cold" || trouble === "heat") ?? "none"];

    const [trouble] = troubles;
    this.bubble.visible = trouble !== undefined || animal.activity === "sleep";
    showFrame(this.bubble, icon(trouble ? (BUBBLES[trouble] ?? "alert") : "sleep"));
  }

  /** For one that is in view, once its gait has advanced. */
  animate(seconds: number): void {
    const { gait, body } = this;
    this.seconds += seconds;
    this.position.set(gait.x, gait.y);
    this.zIndex = gait.y + 3 * gait.height;
    this.showPose();

    const lively = prefersStillness() ? 0 : 1;
    body.position.set(this.isCold ? lively * Math.sin(this.seconds * 50) * 0.8 : 0, -gait.height);
    body.rotation = this.animal.stage === "egg" ? lively * wobble(this.seconds) : 0;
    if (!this.bubble.visible) return;
    this.bubble.y = body.y - body.anchor.y * body.height - 8 + lively * Math.sin(this.seconds * 3) * 1.5;
  }

  private dress(animal: AnimalView): Outfit {
    const { type, stage, rarity } = animal;
    const size = stage === "egg" || stage === "baby" ? "small" : SPECIES[type].size;
    showFrame(
      this.footing,
      once(["footing", size, rarity], () => drawFooting(size, rarity)),
    );
    return this.wardrobe.outfitFor(stage === "egg" ? { type: "egg", colorId: animal.color_id } : lookOf(animal));
  }

  /** It keeps its last pose until the next has been drawn. */
  private showPose(): void {
    const { animal, gait } = this;
    const atRest = animal.activity === "walk" || animal.stage === "egg" ? "idle" : animal.activity;
    const animation = gait.isWalking ? "walk" : atRest;
    const frames = this.wardrobe.framesOf(this.outfit, animation, gait.facing);
    const frame = frames?.[Math.floor(this.seconds * FRAMES_PER_SECOND[animation]) % frames.length];
    if (frame) showTexture(this.body, frame);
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
