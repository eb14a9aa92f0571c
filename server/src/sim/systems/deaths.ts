import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { DeathCause } from "@builazoo/shared/rules/animals/animal";
import { COMPANY_RANGE, SHOCK_OF_A_DEATH, withinGauge } from "@builazoo/shared/rules/animals/needs";
import { MOURNING_TICKS } from "@builazoo/shared/rules/animals/worth";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { worstHarm } from "../animals/harm.ts";
import { forgetTermsOf } from "../animals/placement.ts";
import { rememberFavourites } from "../desk/notes.ts";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { countCompany, isAbout } from "./company.ts";

const LONGEST_STARVATION = TICKS_PER_DAY;

export function buryTheDead(zoo: Zoo, { events }: Moment): void {
  let dead: Map<Resident, DeathCause> | undefined;
  for (const animal of zoo.animals) {
    const cause = causeOfDeath(animal);
    if (!cause) continue;
    dead ??= new Map();
    dead.set(animal, cause);
  }
  if (dead) bury(zoo, dead, events);
}

export function bury(zoo: Zoo, dead: ReadonlyMap<Resident, DeathCause>, events: ZooEvent[]): void {
  zoo.animals = zoo.animals.filter((animal) => !dead.has(animal));
  zoo.deaths = zoo.deaths.filter(({ tick }) => zoo.tick - tick < MOURNING_TICKS);
  for (const [animal, cause] of dead) {
    shockCongeners(zoo, animal);
    forgetTermsOf(zoo, animal);
    zoo.deaths.push({ cause, tick: zoo.tick });
    events.push(eventAbout(animal, { type: "animal_died", cause, tick: zoo.worldTick }));
  }
  rememberFavourites(zoo, dead);
  countCompany(zoo);
}

function causeOfDeath(animal: Resident): DeathCause | undefined {
  if (animal.health <= 0) return worstHarm(animal);
  if (animal.starvingFor >= LONGEST_STARVATION) return animal.isIll ? "illness" : "hunger";
  return animal.age >= animal.lifespan ? "old_age" : undefined;
}

function shockCongeners(zoo: Zoo, dead: Resident): void {
  for (const other of zoo.animals) {
    if (other.type !== dead.type || !isAbout(other) || tilesApart(other, dead) > COMPANY_RANGE) continue;
    other.stress = withinGauge(other.stress + SHOCK_OF_A_DEATH);
  }
}
