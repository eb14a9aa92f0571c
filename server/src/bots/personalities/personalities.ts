import type { Strategy } from "../strategy.ts";
import { breeder } from "./breeder.ts";
import { collector } from "./collector.ts";
import { showman } from "./showman.ts";
import { trader } from "./trader.ts";

/** Dealt out in this order, so that even a single bot is a buyer. The names are stored. */
export const PERSONALITIES = { trader, breeder, collector, showman } satisfies Record<string, Strategy>;
export type Personality = keyof typeof PERSONALITIES;

export const PERSONALITY_NAMES = Object.keys(PERSONALITIES) as Personality[];

export function personalityOf(botNumber: number): Personality {
  return PERSONALITY_NAMES[botNumber % PERSONALITY_NAMES.length] as Personality;
}
