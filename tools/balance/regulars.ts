import { ALL_SPECIES, SPECIES } from "@builazoo/shared/catalog/species";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { ROUTINE } from "../../server/src/bots/habits/routine.ts";
import { PERSONALITIES } from "../../server/src/bots/personalities/personalities.ts";
import type { Strategy } from "../../server/src/bots/strategy.ts";
import { pick, roll, rollBetween } from "../../server/src/sim/dice.ts";
import type { Arena, Script } from "./arena.ts";
import { Guest } from "./guest.ts";

const { breeder, collector, showman } = PERSONALITIES;
const LINES = 3;
const RARITY_BREEDER: Strategy = { ...breeder, selectedLines: LINES, eggs: { kind: "rare", chance: 0.3 } };
const TASTES: readonly Strategy[] = [RARITY_BREEDER, collector, showman, RARITY_BREEDER, breeder];

/** In days. A long absence outlasts the 20 days after which a zoo rests. */
const BREAK = { least: 3, most: 12 };
const ABSENCE = { chance: 0.1, least: 15, most: 90 };
/** They join over this share of the run. */
const JOINING = 0.25;

/** A player who comes and goes until `lastTick`. Two in five breed all their lines for rarity. */
export async function* regular(arena: Arena, number: number, lastTick: number): Script {
  const dice = arena.diceFor(`regular ${number}`);
  yield Math.floor(roll(dice) * JOINING * (lastTick - arena.tick));
  const guest = await Guest.join(arena, `Regular ${number}`);
  const starters = (await guest.look()).animals.map(({ type }) => SPECIES[type]);
  const lines = new Set(starters);
  while (lines.size < LINES) lines.add(pick(dice, ALL_SPECIES));

  const strategy = TASTES[number % TASTES.length] as Strategy;
  while (arena.tick < lastTick) {
    await guest.sit({ strategy, lines: [...lines], habits: ROUTINE });
    const { least, most } = roll(dice) < ABSENCE.chance ? ABSENCE : BREAK;
    yield rollBetween(dice, least * TICKS_PER_DAY, most * TICKS_PER_DAY);
  }
}
