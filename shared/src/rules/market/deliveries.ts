import { z } from "zod";
import type { Stage } from "../animals/animal.ts";
import type { Point } from "../map/geography.ts";
import { tripTicks } from "./trade.ts";

/** Where an animal goes to live for good. A reserve's `name` is the key of its biome. */
export const Destination = z.object({ kind: z.enum(["city", "reserve"]), name: z.string(), x: z.int(), y: z.int() });
export type Destination = z.infer<typeof Destination>;

/** Cities and reserves take no animal with less. */
export const LEAST_HEALTH = 50;

export interface Traveller {
  readonly stage: Stage;
  readonly health: number;
  readonly isIll: boolean;
}

export type Unfitness = "egg" | "ill" | "weak";

/** Why no city or reserve would take the animal now. Health is judged as it is shown. */
export function unfitnessOf({ stage, health, isIll }: Traveller): Unfitness | undefined {
  if (stage === "egg") return "egg";
  if (isIll) return "ill";
  return Math.round(health) < LEAST_HEALTH ? "weak" : undefined;
}

/** Ticks for the truck to get there. */
export function deliveryTicks(home: Point, destination: Point, speed: number): number {
  return Math.ceil(tripTicks(home, destination, speed) / 2);
}
