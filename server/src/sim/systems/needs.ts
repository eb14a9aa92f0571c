import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { healthPerHour, hourlyEffects, hungerPerHour, withinGauge } from "@builazoo/shared/rules/needs";
import { groundAt } from "@builazoo/shared/rules/terrain";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { eventAbout } from "../events.ts";
import { recordHarm } from "../harm.ts";
import type { Moment } from "../moment.ts";
import { putInYard } from "../placement.ts";
import type { Resident, Zoo } from "../zoo.ts";

const SHELTER_HEALTH = 30;
/** The reception's staff keep an animal out of the hunger bands that cost health. */
const RECEPTION_HUNGER_CAP = 45;

export function applyNeeds(zoo: Zoo, moment: Moment): void {
  for (const animal of zoo.animals) {
    if (animal.place === "pen") liveInPen(zoo, animal, moment);
    else if (animal.place === "reception") waitAtReception(animal, moment);
  }
}

function liveInPen(zoo: Zoo, animal: Resident, { terrain, season, night, sheltering, events }: Moment): void {
  const ground = groundAt(terrain, animal.x, animal.y);
  if (!ground) throw new Error(`Animal ${animal.id} stands where no animal can`);
  const temperatureDelta = ground.temperature[season] - SPECIES[animal.type].idealTemperature;
  const biomeDistance = wheelDistance(ground.biome, animal.colorId);
  const effects = hourlyEffects({ season, night, temperatureDelta, biomeDistance, hunger: animal.hunger });
  const health = healthPerHour(effects);

  if (sheltering && (animal.hunger >= 100 || (animal.health < SHELTER_HEALTH && health < 0))) {
    putInYard(zoo, animal, "shelter");
    events.push(eventAbout(animal, { type: "animal_sheltered" }));
    return;
  }

  recordHarm(animal, zoo.tick, effects, temperatureDelta);
  animal.starvingFor = animal.hunger >= 100 ? animal.starvingFor + 1 : 0;
  animal.health = withinGauge(animal.health + health / TICKS_PER_HOUR);
  animal.stress = withinGauge(animal.stress + effects.stress / TICKS_PER_HOUR);
  animal.hunger = withinGauge(animal.hunger + effects.hunger / TICKS_PER_HOUR);
}

function waitAtReception(animal: Resident, { season, night }: Moment): void {
  animal.starvingFor = 0;
  if (animal.hunger < RECEPTION_HUNGER_CAP) animal.hunger += hungerPerHour(season, night) / TICKS_PER_HOUR;
}
