import type { Season } from "./time.ts";

interface Effect {
  readonly health: number;
  readonly stress: number;
}

/** Effect per game hour, by levels away from the ideal temperature. */
const TEMPERATURE_EFFECTS: readonly Effect[] = [
  { health: 0, stress: -5 },
  { health: -1, stress: +2 },
  { health: -5, stress: +10 },
  { health: -20, stress: +25 },
];
const DEADLY_TEMPERATURE: Effect = { health: -50, stress: +50 };

export type BiomeMatch = "perfect" | "adjacent" | "opposite";

/** Effect per game hour, by how the ground matches the animal's colour. */
const BIOME_EFFECTS: Record<BiomeMatch, Effect> = {
  perfect: { health: +1, stress: -5 },
  adjacent: { health: 0, stress: 0 },
  opposite: { health: -5, stress: +10 },
};

const HUNGER_PER_HOUR: Record<Season, number> = { spring: 2, summer: 2.2, autumn: 2, winter: 2.4 };
const NIGHT_HUNGER_FACTOR = 0.5;
const CALM_NIGHT_STRESS = -10;
const SPRING_REGENERATION = 1.5;
const HARSH_SEASON = { levels: 2, health: -2 };

export interface Conditions {
  readonly season: Season;
  readonly night: boolean;
  /** The tile's level less the animal's ideal; negative is cold. */
  readonly temperatureDelta: number;
  /** Steps round the colour wheel between the ground and the animal's colour. */
  readonly biomeDistance: number;
  readonly hunger: number;
}

/** What a game hour does to each gauge. Health is kept by cause, to explain a decline and to name a death. */
export interface HourlyEffects {
  readonly healthFromClimate: number;
  readonly healthFromHabitat: number;
  readonly healthFromFood: number;
  readonly stress: number;
  readonly hunger: number;
}

export function hourlyEffects(conditions: Conditions): HourlyEffects {
  const { season, night, temperatureDelta } = conditions;
  const climate = TEMPERATURE_EFFECTS[Math.abs(temperatureDelta)] ?? DEADLY_TEMPERATURE;
  const habitat = BIOME_EFFECTS[biomeMatch(conditions.biomeDistance)];
  const restful = night && climate.stress <= 0 && habitat.stress <= 0;
  return {
    healthFromClimate: climate.health + (isHarsh(season, temperatureDelta) ? HARSH_SEASON.health : 0),
    healthFromHabitat: withSpringBonus(habitat.health, season),
    healthFromFood: withSpringBonus(healthFromHunger(conditions.hunger), season),
    stress: climate.stress + habitat.stress + (restful ? CALM_NIGHT_STRESS : 0),
    hunger: hungerPerHour(season, night),
  };
}

export function healthPerHour(effects: HourlyEffects): number {
  return effects.healthFromClimate + effects.healthFromHabitat + effects.healthFromFood;
}

export function hungerPerHour(season: Season, night: boolean): number {
  return HUNGER_PER_HOUR[season] * (night ? NIGHT_HUNGER_FACTOR : 1);
}

export function biomeMatch(wheelSteps: number): BiomeMatch {
  if (wheelSteps === 0) return "perfect";
  return wheelSteps <= 3 ? "adjacent" : "opposite";
}

/** From −1 (freezing) through 0 (ideal) to 1 (scorching). */
export function temperatureComfort(temperatureDelta: number): number {
  return Math.max(-1, Math.min(1, temperatureDelta / 4));
}

export function withinGauge(level: number): number {
  return Math.max(0, Math.min(100, level));
}

function healthFromHunger(hunger: number): number {
  if (hunger < 20) return +2;
  if (hunger < 50) return 0;
  return hunger < 80 ? -2 : -10;
}

function withSpringBonus(health: number, season: Season): number {
  return season === "spring" && health > 0 ? health * SPRING_REGENERATION : health;
}

function isHarsh(season: Season, temperatureDelta: number): boolean {
  if (season === "summer") return temperatureDelta >= HARSH_SEASON.levels;
  return season === "winter" && temperatureDelta <= -HARSH_SEASON.levels;
}
