import { BIOMES } from "../../catalog/biomes.ts";
import { RESERVES } from "../../economy.ts";
import { endOfWeek, TICKS_PER_REAL_WEEK } from "../time.ts";

/** This week's, and those of the weeks before it. */
export const RESERVES_ON_MAP = 4;

/** It shares no factor with the number of biomes, so each has its turn, and next week's is far from this week's. */
const WHEEL_STEP = 4;

export interface Progress {
  readonly week: number;
  readonly points: number;
  readonly goal: number;
}

/** A zoo, and the points that it has brought to one reserve. */
export interface Helper {
  readonly points: number;
  readonly isBot: boolean;
}

export const CLOSURES = ["full", "share_sent"] as const;
export type Closure = (typeof CLOSURES)[number];

export const TROPHIES = ["silver", "gold"] as const;
export type Trophy = (typeof TROPHIES)[number];

export function biomeOfWeek(mapSeed: number, week: number): number {
  return (mapSeed + WHEEL_STEP * week) % BIOMES.length;
}

export function goalFor(active: { readonly players: number; readonly bots: number }): number {
  const { least, perPlayer, perBot } = RESERVES.goal;
  return Math.max(least, active.players * perPlayer + active.bots * perBot);
}

export function isComplete({ points, goal }: Progress): boolean {
  return points >= goal;
}

/** Why the reserve takes no animal from this zoo now. */
export function closureFor(reserve: Progress, helper: Helper, tick: number): Closure | undefined {
  if (isComplete(reserve)) return "full";
  const ticksLeft = endOfWeek(reserve.week) - tick;
  const isLastCall = !helper.isBot && ticksLeft <= RESERVES.lastCallTicks;
  if (helper.points >= RESERVES.renown.length && !isLastCall) return "share_sent";
  const due = (TICKS_PER_REAL_WEEK - ticksLeft) / (TICKS_PER_REAL_WEEK - RESERVES.botsFinishTicks);
  return helper.isBot && reserve.points > due * reserve.goal ? "share_sent" : undefined;
}

/** For a zoo that has brought `brought` points already, and brings `points` more. */
export function renownFrom(brought: number, points: number): number {
  return RESERVES.renown.slice(brought, brought + points).reduce((sum, renown) => sum + renown, 0);
}

/** Whoever sends an animal has one. It turns to gold if the reserve gets all that it asked for. */
export function trophyFor(reserve: Progress, brought: number): Trophy | null {
  if (brought === 0) return null;
  return isComplete(reserve) ? "gold" : "silver";
}
