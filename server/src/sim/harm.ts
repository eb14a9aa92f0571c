import type { HourlyEffects } from "@builazoo/shared/rules/needs";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Harm, Resident } from "./zoo.ts";

const CAUSES = ["hunger", "cold", "heat", "habitat"] as const;
type Cause = (typeof CAUSES)[number];

const HOURS_REMEMBERED = 24;

/** Notes which terms take health in this tick, so that a death can be put down to the worst. */
export function recordHarm(animal: Resident, tick: number, effects: HourlyEffects, temperatureDelta: number): void {
  const { healthFromClimate, healthFromHabitat, healthFromFood } = effects;
  if (healthFromClimate >= 0 && healthFromHabitat >= 0 && healthFromFood >= 0) return;

  const harm = harmOfHour(animal, Math.floor(tick / TICKS_PER_HOUR));
  harm.hunger += lossInATick(healthFromFood);
  harm.habitat += lossInATick(healthFromHabitat);
  if (temperatureDelta < 0) harm.cold += lossInATick(healthFromClimate);
  else harm.heat += lossInATick(healthFromClimate);
}

export function worstHarm({ harms }: Resident): Cause {
  const total = (cause: Cause): number => harms.reduce((sum, harm) => sum + harm[cause], 0);
  return CAUSES.reduce((worst, cause) => (total(cause) > total(worst) ? cause : worst));
}

function lossInATick(healthPerHour: number): number {
  return Math.max(0, -healthPerHour) / TICKS_PER_HOUR;
}

function harmOfHour(animal: Resident, hour: number): Harm {
  const latest = animal.harms.at(-1);
  if (latest?.hour === hour) return latest;
  const harm: Harm = { hour, hunger: 0, cold: 0, heat: 0, habitat: 0 };
  animal.harms = [...animal.harms.filter((past) => past.hour > hour - HOURS_REMEMBERED), harm];
  return harm;
}
