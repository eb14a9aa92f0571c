import { HARMS, type Harm } from "@builazoo/shared/rules/animals/animal";
import type { Effects } from "@builazoo/shared/rules/animals/needs";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { HourOfHarm, Resident } from "../zoo.ts";

const HOURS_REMEMBERED = 24;

/** Notes which terms take health in this tick, so that a death can be put down to the worst. */
export function recordHarm(animal: Resident, tick: number, { harms }: Effects): void {
  const { losses } = recordOfHour(animal, Math.floor(tick / TICKS_PER_HOUR));
  for (const { harm, loss } of harms) losses[harm] = (losses[harm] ?? 0) + loss / TICKS_PER_HOUR;
}

/** Illness, if it is ill; or else what takes most health now, if anything does. */
export function mainHarm({ isIll }: Resident, { harms }: Effects): Harm | undefined {
  return isIll ? "illness" : harms[0]?.harm;
}

/** Illness, if it is ill; or else what took most health over the last 24 hours. */
export function worstHarm({ isIll, harms }: Resident): Harm {
  if (isIll || harms.length === 0) return "illness";
  const total = (harm: Harm): number => harms.reduce((sum, { losses }) => sum + (losses[harm] ?? 0), 0);
  return HARMS.reduce((worst, harm) => (total(harm) > total(worst) ? harm : worst));
}

function recordOfHour(animal: Resident, hour: number): HourOfHarm {
  const latest = animal.harms.at(-1);
  if (latest?.hour === hour) return latest;
  const record: HourOfHarm = { hour, losses: {} };
  animal.harms = [...animal.harms.filter((past) => past.hour > hour - HOURS_REMEMBERED), record];
  return record;
}
