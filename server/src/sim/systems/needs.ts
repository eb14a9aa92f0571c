import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { HUNGRY_FROM } from "@builazoo/shared/rules/animals/danger";
import {
  type Effects,
  effectsAtReception,
  effectsInNursery,
  hourlyEffects,
  withinGauge,
} from "@builazoo/shared/rules/animals/needs";
import { fallsIll } from "@builazoo/shared/rules/land/hygiene";
import { type Ground, temperatureOf } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { raiseAlerts } from "../animals/alerts.ts";
import { mainHarm, recordHarm, worstHarm } from "../animals/harm.ts";
import { herdsOf } from "../animals/herds.ts";
import { putInYard } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { companyOf, isAbout } from "./company.ts";

const SHELTER_HEALTH = 30;

export function applyNeeds(zoo: Zoo, moment: Moment): void {
  const { recovery } = gradeOf(zoo.levels, "reception");
  for (const { species, members } of herdsOf(zoo.animals)) {
    for (const animal of members) {
      if (animal.place === "pen") liveInPen(zoo, animal, species.idealTemperature, moment);
      else if (isAbout(animal)) liveWithStaff(animal, recovery, moment);
    }
  }
}

function liveInPen(zoo: Zoo, animal: Resident, idealTemperature: number, moment: Moment): void {
  const ground = moment.groundUnder(animal);
  const effects = effectsInPen(animal, idealTemperature, ground, moment);
  // Nearly every animal, at nearly every tick.
  const isThriving = animal.health === 100 && effects.health >= 0 && animal.hunger < HUNGRY_FROM && !animal.isIll;
  if (!isThriving) {
    if (trySheltering(zoo, animal, effects, moment)) return;
    noteDistress(zoo, animal, ground, effects, moment);
  }
  animal.aloneFor = animal.isAlone ? animal.aloneFor + 1 : 0;
  undergo(animal, effects);
}

function trySheltering(zoo: Zoo, animal: Resident, effects: Effects, { sheltering, events }: Moment): boolean {
  const needsShelter = animal.hunger >= 100 || (animal.health < SHELTER_HEALTH && effects.health < 0);
  if (!sheltering || !needsShelter) return false;
  putInYard(zoo, animal, "shelter");
  const cause = animal.hunger >= 100 ? "hunger" : (mainHarm(animal, effects) ?? worstHarm(animal));
  events.push(eventAbout(animal, { type: "animal_sheltered", cause }));
  return true;
}

function noteDistress(zoo: Zoo, animal: Resident, ground: Ground, effects: Effects, { events }: Moment): void {
  if (effects.harms.length > 0) {
    recordHarm(animal, zoo.tick, effects);
    raiseAlerts(animal, zoo.tick, effects, events);
  }
  animal.starvingFor = animal.hunger >= 100 ? animal.starvingFor + 1 : 0;
  if (!animal.isIll && fallsIll(animal.health, zoo.dirt[ground.index] ?? 0)) {
    animal.isIll = true;
    animal.healthAlertAt = 0;
  }
}

export function effectsInPen(
  animal: Resident,
  idealTemperature: number,
  ground: Ground,
  { season, night }: Moment,
): Effects {
  return hourlyEffects({
    season,
    night,
    temperatureDelta: temperatureOf(ground, season) - idealTemperature,
    biomeDistance: wheelDistance(ground.biome, animal.colorId),
    hunger: animal.hunger,
    company: companyOf(animal),
    isIll: animal.isIll,
  });
}

function liveWithStaff(animal: Resident, recovery: number, { season, night }: Moment): void {
  const now = { season, night, hunger: animal.hunger };
  undergo(animal, animal.place === "nursery" ? effectsInNursery(now) : effectsAtReception(now, recovery));
}

/** Most gauges rest at their best end, where they are left alone: that saves a good part of a tick. */
function undergo(animal: Resident, { health, stress, hunger }: Effects): void {
  if (health < 0 || animal.health < 100) animal.health = withinGauge(animal.health + health / TICKS_PER_HOUR);
  if (animal.stress > 0 || stress > 0) animal.stress = withinGauge(animal.stress + stress / TICKS_PER_HOUR);
  animal.hunger = withinGauge(animal.hunger + hunger / TICKS_PER_HOUR);
}
