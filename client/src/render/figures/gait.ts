import { distanceBetween, type Point } from "@builazoo/shared/rules/map/geography";
import type { Facing } from "../../art/animals/sprites.ts";
import { TILE } from "../../art/scenery/ground.ts";
import { clamp, mix } from "../../numbers.ts";
import { arc, prefersStillness } from "../motion.ts";

const LEAP = { seconds: 0.7, height: 40 };
const HOP = { seconds: 0.45, height: 14 };

interface Flight {
  readonly from: Point;
  readonly seconds: number;
  readonly height: number;
  progress: number;
}

/** Turns the tiles that the server names into smooth movement. */
export class Gait {
  x: number;
  y: number;
  /** Above the ground. */
  height = 0;
  private eastward = true;
  private southward = true;
  private goal: Point;
  /** How far it goes in the time of one step. */
  private stepLength = TILE;
  private flight: Flight | undefined;

  constructor(
    start: Point,
    private readonly ticksPerStep: number,
  ) {
    this.x = start.x;
    this.y = start.y;
    this.goal = start;
  }

  get isWalking(): boolean {
    return !this.flight && (this.x !== this.goal.x || this.y !== this.goal.y);
  }

  get facing(): Facing {
    if (this.southward) return this.eastward ? "se" : "sw";
    return this.eastward ? "ne" : "nw";
  }

  walkTo(goal: Point): void {
    if (goal.x === this.goal.x && goal.y === this.goal.y) return;
    this.turn(goal.x - this.goal.x, goal.y - this.goal.y);
    // A short step is taken slowly, or the figure would stop and start between two tiles.
    this.stepLength = clamp(distanceBetween(this, goal), TILE / 2, TILE);
    this.goal = goal;
    // A hidden tab draws no frames, and nobody should race through fences to catch up when it is back.
    if (document.hidden) this.arrive();
  }

  /** Does nothing while it walks. */
  face({ x, y }: Point): void {
    if (!this.isWalking) this.turn(x - this.x, y - this.y);
  }

  faceViewer(): void {
    this.southward ||= !this.isWalking;
  }

  /** Over whatever is in the way, as when it is carried to another pen. */
  leapTo(goal: Point): void {
    this.walkTo(goal);
    if (prefersStillness() || document.hidden) this.arrive();
    else this.takeOff(LEAP);
  }

  hop(): void {
    if (!this.flight && !prefersStillness() && !document.hidden) this.takeOff(HOP);
  }

  /** `pace` is in ticks a second. */
  advance(seconds: number, pace: number): void {
    if (this.flight) this.fly(this.flight, seconds);
    else if (this.isWalking) this.walk(seconds * pace);
  }

  /** It shows its back only when it heads more north than sideways. */
  private turn(east: number, south: number): void {
    if (east !== 0) this.eastward = east > 0;
    this.southward = south >= -Math.abs(east);
  }

  private arrive(): void {
    this.x = this.goal.x;
    this.y = this.goal.y;
  }

  private takeOff(flight: typeof LEAP): void {
    this.southward = true;
    this.flight = { ...flight, from: { x: this.x, y: this.y }, progress: 0 };
  }

  private fly(flight: Flight, seconds: number): void {
    flight.progress = Math.min(1, flight.progress + seconds / flight.seconds);
    this.x = mix(flight.from.x, this.goal.x, flight.progress);
    this.y = mix(flight.from.y, this.goal.y, flight.progress);
    this.height = flight.height * arc(flight.progress);
    if (flight.progress === 1) this.flight = undefined;
  }

  private walk(ticks: number): void {
    const distance = Math.sqrt((this.goal.x - this.x) ** 2 + (this.goal.y - this.y) ** 2);
    // One that has fallen more than a step behind hurries.
    const stride = (Math.max(this.stepLength, distance) / this.ticksPerStep) * ticks;
    const progress = stride >= distance ? 1 : stride / distance;
    this.x = progress === 1 ? this.goal.x : mix(this.x, this.goal.x, progress);
    this.y = progress === 1 ? this.goal.y : mix(this.y, this.goal.y, progress);
  }
}
