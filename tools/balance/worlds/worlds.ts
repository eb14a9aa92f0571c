import { type BotFindings, playBotWorld } from "./bot-world.ts";
import { type PeopledFindings, playPeopledWorld } from "./peopled-world.ts";

/** A seed is played twice. */
export const WORLDS = { peopled: playPeopledWorld, bots: playBotWorld };

export type WorldName = keyof typeof WORLDS;

export const WORLD_NAMES = Object.keys(WORLDS) as WorldName[];

export type Findings = PeopledFindings & BotFindings;
