import type { DeathCause } from "@builazoo/shared/rules/animal";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { eventAbout } from "../events.ts";
import { worstHarm } from "../harm.ts";
import type { Moment } from "../moment.ts";
import { dismiss } from "../placement.ts";
import type { Resident, Zoo } from "../zoo.ts";

const LONGEST_STARVATION = TICKS_PER_DAY;

export function buryTheDead(zoo: Zoo, { events }: Moment): void {
  for (const animal of zoo.animals) {
    const cause = causeOfDeath(animal);
    if (!cause) continue;
    dismiss(zoo, animal);
    events.push(eventAbout(animal, { type: "animal_died", cause, tick: zoo.worldTick }));
  }
}

function causeOfDeath(animal: Resident): DeathCause | undefined {
  if (animal.health <= 0) return worstHarm(animal);
  if (animal.starvingFor >= LONGEST_STARVATION) return "hunger";
  return animal.age >= animal.lifespan ? "old_age" : undefined;
}
