import { rankOf } from "@builazoo/shared/rules/renown";
import { roll } from "../../../server/src/sim/dice.ts";
import { tallyOf } from "../../../server/src/sim/owner/progress.ts";
import { DAY, HOUR, MINUTE } from "../arena.ts";
import { improvementsOf } from "./habits/growing.ts";
import type { Player } from "./player.ts";
import { type Habit, type Limits, Sitting } from "./sitting.ts";

/** When a player plays. Each sitting begins up to `jitter` after its time of day. */
export interface Timetable extends Limits {
  readonly times: readonly number[];
  readonly jitter: number;
}

export const WORKERS_DAY: Timetable = { times: [0, 11 * HOUR], jitter: 2 * HOUR, ticks: 15 * MINUTE, commands: 60 };
export const GRINDERS_DAY: Timetable = { times: [0], jitter: 0, ticks: 12 * HOUR, commands: Number.POSITIVE_INFINITY };

/** How one sitting went, and how the zoo stood at its end. */
export interface SittingLog {
  /** Real days since the player joined. */
  readonly day: number;
  readonly commands: number;
  readonly hasFilledContract: boolean;
  /** Whether an upgrade, a kind of egg or an animal that it wanted cost more than it had. */
  readonly isWanting: boolean;
  readonly coins: number;
  readonly renown: number;
  readonly rank: number;
  readonly upgrades: number;
  readonly animals: number;
}

/** Plays every sitting that begins before `lastTick`, or until `isDone`. The first begins at once. */
export async function playSittings(
  player: Player,
  habits: readonly Habit[],
  timetable: Timetable,
  lastTick: number,
  isDone: (log: SittingLog) => boolean = () => false,
): Promise<SittingLog[]> {
  const { guest, joinedAt, dice } = player;
  const logs: SittingLog[] = [];
  for (let dawn = joinedAt; ; dawn += DAY) {
    for (const time of timetable.times) {
      const start = dawn + time + (logs.length === 0 ? 0 : roll(dice) * timetable.jitter);
      if (start >= lastTick) return logs;
      await guest.arena.waitUntil(start);
      const log = await playSitting(player, habits, timetable);
      logs.push(log);
      if (isDone(log)) return logs;
    }
  }
}

async function playSitting(player: Player, habits: readonly Habit[], limits: Limits): Promise<SittingLog> {
  const sitting = await Sitting.begin(player, limits);
  const before = sitting.zoo.deeds.contracts;
  await sitting.play(habits);
  const { zoo, commands, wasShortOfCoins } = sitting;
  return {
    day: (zoo.worldTick - player.joinedAt) / DAY,
    commands,
    hasFilledContract: zoo.deeds.contracts > before,
    isWanting: wasShortOfCoins || improvementsOf(zoo).some(({ price }) => price > zoo.coins),
    coins: zoo.coins,
    renown: zoo.renown,
    rank: rankOf(zoo.renown),
    upgrades: tallyOf(zoo).upgrades,
    animals: zoo.animals.length,
  };
}
