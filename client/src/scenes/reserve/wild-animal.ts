import type { ResidentJson } from "@builazoo/shared/protocol/reserves";
import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import type { Animation, Look } from "../../art/animals/sprites.ts";
import type { Bitmap } from "../../art/bitmap.ts";
import { TILE } from "../../art/scenery/ground.ts";
import type { Valley } from "../../art/scenery/wilds/valley.ts";
import { mix } from "../../numbers.ts";
import { ANIMAL_RATES, Animator } from "../../render/figures/animator.ts";
import type { FrameStore } from "../../render/figures/frame-store.ts";
import { Gait } from "../../render/figures/gait.ts";
import type { FrameView } from "../../render/frame-view.ts";
import { footing } from "../../render/pictures.ts";
import type { SpriteBatch } from "../../render/sprite-batch.ts";
import { type Range, roomySpotIn } from "./ranges.ts";

const REST_SECONDS = { least: 2, most: 9 };
const CHANCES = { drink: 0.12, graze: 0.5, napByDay: 0.06, sleepByNight: 0.7 };
/** A sleep lasts as long as so many rests. */
const SLEEP_RESTS = 4;

/** An animal in a reserve. The server simulates none, so each page makes up how they roam. */
export class WildAnimal {
  readonly gait: Gait;
  private readonly animator: Animator<Animation>;
  private readonly footing: Bitmap;
  private pastime: Animation = "idle";
  private restsFor = REST_SECONDS.most * Math.random();
  private goal: Point | undefined;

  constructor(
    public resident: ResidentJson,
    look: Look,
    frameStore: FrameStore,
    private readonly valley: Valley,
    private readonly range: Range,
    private readonly neighbours: ReadonlyMap<string, WildAnimal>,
  ) {
    this.gait = new Gait(this.roomySpot(), TICKS_PER_STEP);
    this.animator = new Animator(frameStore.forAnimal(look, undefined), ANIMAL_RATES);
    this.footing = footing(look.type, resident.rarity, look.baby);
  }

  /** The top of its head. */
  get crown(): Point {
    return { x: this.gait.x, y: this.gait.y - (this.animator.frame?.anchorY ?? 0) };
  }

  /** A chosen animal waits to be looked at. */
  live(seconds: number, isNight: boolean, isChosen: boolean): void {
    this.gait.advance(seconds, 1);
    if (this.gait.isWalking || isChosen) return;
    this.restsFor -= seconds;
    if (this.restsFor > 0) return;
    this.goal ??= Math.random() < CHANCES.drink ? this.valley.lake : this.roomySpot();
    const step = stepToward(this.gait, this.goal);
    if (step && this.valley.isOpen(step)) this.gait.walkTo(step);
    else this.rest(isNight);
  }

  draw(sprites: SpriteBatch, frameView: FrameView): void {
    const { gait } = this;
    const frame = this.animator.play(gait.isWalking ? "walk" : this.pastime, gait, frameView);
    if (!frame) return;
    sprites.put(this.footing, gait.x, gait.y);
    sprites.put(frame, gait.x, gait.y - gait.height, gait.y);
  }

  private roomySpot(): Point {
    const taken = [...this.neighbours.values()].map(({ goal, gait }) => goal ?? gait);
    return roomySpotIn(this.valley, this.range, taken);
  }

  private rest(isNight: boolean): void {
    const sleeps = Math.random() < (isNight ? CHANCES.sleepByNight : CHANCES.napByDay);
    const feeds = this.goal === this.valley.lake || Math.random() < CHANCES.graze;
    const waking = feeds ? "eat" : "idle";
    this.pastime = sleeps ? "sleep" : waking;
    this.restsFor = mix(REST_SECONDS.least, REST_SECONDS.most, Math.random()) * (sleeps ? SLEEP_RESTS : 1);
    this.goal = undefined;
  }
}

/** A tile's length at most, which is what a gait covers at a walk. Nothing once it is there. */
function stepToward(from: Point, goal: Point): Point | undefined {
  const distance = distanceBetween(from, goal);
  const share = Math.min(1, TILE / distance);
  return distance < 1 ? undefined : { x: mix(from.x, goal.x, share), y: mix(from.y, goal.y, share) };
}
