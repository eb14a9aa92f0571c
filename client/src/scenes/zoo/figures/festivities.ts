import { distanceBetween } from "@builazoo/shared/rules/map/geography";
import { Container, Graphics } from "pixi.js";
import { TILE } from "../../../art/scenery/ground.ts";
import { KeyedFigures } from "../../../render/keyed-figures.ts";
import { prefersStillness } from "../../../render/motion.ts";
import type { AnimalFigure } from "./animal-figure.ts";
import type { Cheers } from "./cheers.ts";
import type { Herd } from "./herd.ts";

const SECONDS = 6;
const RAYS = { count: 12, length: 62, turnsASecond: 0.1 };
/** In seconds. The first waits for the baby to land. */
const VOLLEYS = [0.7, 1.7, 2.7, 3.7];
const NEIGHBOURS_WITHIN = 5 * TILE;

/** The celebrations of rare births: rays behind each baby, confetti, and neighbours that jump for joy. */
export class Festivities extends Container {
  private readonly rays = new KeyedFigures<Graphics>(this);
  /** In seconds, by baby. */
  private readonly ages = new Map<string, number>();

  constructor(
    private readonly herd: Herd,
    private readonly cheers: Cheers,
  ) {
    super();
  }

  begin(babyId: string): void {
    this.ages.set(babyId, 0);
  }

  update(seconds: number): void {
    for (const [id, before] of this.ages) {
      const [baby, age] = [this.herd.figures.get(id), before + seconds];
      if (baby && age < SECONDS) {
        this.ages.set(id, age);
        this.shine(baby, age);
        if (VOLLEYS.some((time) => before < time && time <= age)) this.rejoice(baby);
      } else {
        this.ages.delete(id);
        this.rays.keepOnly((key) => key !== id);
      }
    }
  }

  private shine({ animal, heart }: AnimalFigure, age: number): void {
    const rays = this.rays.ensure(animal.id, drawRays);
    rays.position.copyFrom(heart);
    rays.alpha = Math.min(1, 3 * age, SECONDS - age);
    if (!prefersStillness()) rays.rotation = 2 * Math.PI * RAYS.turnsASecond * age;
  }

  private rejoice(baby: AnimalFigure): void {
    this.cheers.throwConfetti(baby.heart);
    for (const { gait, animal } of this.herd.figures.values()) {
      if (animal.activity === "idle" && distanceBetween(gait, baby.gait) < NEIGHBOURS_WITHIN) gait.hop();
    }
  }
}

function drawRays(): Graphics {
  const rays = new Graphics();
  const turn = (2 * Math.PI) / RAYS.count;
  for (let ray = 0; ray < RAYS.count; ray++) {
    const length = RAYS.length * (ray % 2 === 0 ? 1 : 0.7);
    rays.moveTo(0, 0).arc(0, 0, length, ray * turn, (ray + 0.5) * turn);
    rays.closePath().fill({ color: 0xfff3b0, alpha: 0.75 });
  }
  return rays.circle(0, 0, 22).fill({ color: 0xfffdf6, alpha: 0.7 });
}
