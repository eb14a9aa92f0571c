import { deathPenalty, type Scores, scoresOf } from "@builazoo/shared/rules/animals/worth";
import type { Zoo } from "../zoo.ts";

export function penaltyOf(zoo: Zoo): number {
  return zoo.deaths.reduce((sum, { cause, tick }) => sum + deathPenalty(cause, zoo.tick - tick), 0);
}

export function publicScores(zoo: Zoo): Scores {
  return scoresOf(zoo.animals, penaltyOf(zoo));
}
