import { distanceBetween } from "@builazoo/shared/rules/map/geography";
import { Graphics } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import { prefersStillness } from "../../../render/motion.ts";
import type { Cheers } from "./cheers.ts";
import type { Herd } from "./herd.ts";

const SECONDS = 6;
const RAYS = { count: 12, length: 62, turnsASecond: 0.1 };
/** In seconds. The first waits for the baby to land. */
const VOLLEYS = [0.7, 1.7, 2.7, 3.7];
const NEIGHBOURS_WITHIN = 5 * TILE;

/** The celebration of a rare birth: rays behind the baby, confetti, and neighbours that jump for joy. One at a time. */
export class Festivity extends Graphics {
  private babyId = "";
  private age = SECONDS;

  constructor(
    private readonly herd: Herd,
    private readonly cheers: Cheers,
  ) {
    super({ visible: false });
    for (let ray = 0; ray < RAYS.count; ray++) {
      const [from, to] = [ray, ray + 0.5].map((turn) => (2 * Math.PI * turn) / RAYS.count) as [number, number];
      const length = RAYS.length * (ray % 2 === 0 ? 1 : 0.7);
      this.moveTo(0, 0).arc(0, 0, length, from, to).closePath().fill({ color: 0xfff3b0, alpha: 0.75 });
    }
    this.circle(0, 0, 22).fill({ color: 0xfffdf6, alpha: 0.7 });
  }

  begin(babyId: string): void {
    this.babyId = babyId;
    this.age = 0;
  }

  update(seconds: number): void {
    const baby = this.age < SECONDS ? this.herd.figures.get(this.babyId) : undefined;
    this.visible = baby !== undefined;
    if (!baby) return;
    const before = this.age;
    this.age += seconds;
    this.position.copyFrom(baby.heart);
    this.alpha = Math.max(0, Math.min(1, 3 * this.age, SECONDS - this.age));
    if (!prefersStillness()) this.rotation = 2 * Math.PI * RAYS.turnsASecond * this.age;
    if (!VOLLEYS.some((time) => before < time && time <= this.age)) return;

    this.cheers.throwConfetti(baby.heart);
    for (const { gait, animal } of this.herd.figures.values()) {
      if (animal.activity === "idle" && distanceBetween(gait, baby.gait) < NEIGHBOURS_WITHIN) gait.hop();
    }
  }
}
