import { type Season, TICKS_PER_DAY } from "../time.ts";
import type { Harm } from "./animal.ts";

/** Animals this near, in tiles, keep each other company, crowd each other, and feel each other's death. */
export const COMPANY_RANGE = 5;
/** Ticks in a row without a congener, after which a social animal pines. */
export const LONELY_AFTER = TICKS_PER_DAY;
/** Adult congeners in range that are too many for a solitary animal. */
export const CROWD = 2;
export const SHOCK_OF_A_DEATH = 20;

export type Company = "fine" | "lonely" | "crowded";
export type BiomeMatch = "perfect" | "adjacent" | "opposite";

export type Cause =
  | Harm
  | "appetite"
  | "comfort"
  | "home_ground"
  | "well_fed"
  | "harsh_summer"
  | "harsh_winter"
  | "crowding"
  | "calm_night"
  | "care";

/** One thing that moves an animal's gauges, per game hour. */
export interface Term {
  readonly cause: Cause;
  readonly health: number;
  readonly stress: number;
  readonly hunger: number;
}

type Effect = Partial<Omit<Term, "cause">>;

/** By levels away from the ideal temperature. */
const TEMPERATURE_EFFECTS: readonly Effect[] = [
  { health: 0, stress: -5 },
  { health: -1, stress: +2 },
  { health: -5, stress: +10 },
  { health: -20, stress: +25 },
  { health: -50, stress: +50 },
];
const DEADLY_LEVELS = TEMPERATURE_EFFECTS.length - 1;

const BIOME_TERMS: Record<BiomeMatch, Term[]> = {
  perfect: [term("home_ground", { health: +1, stress: -5 })],
  adjacent: [],
  opposite: [term("habitat", { health: -5, stress: +10 })],
};

/** By `hungerBand`. */
const HUNGER_TERMS: readonly Term[][] = [
  [term("well_fed", { health: +2 })],
  [],
  [term("hunger", { health: -2 })],
  [term("hunger", { health: -10 })],
];

const COMPANY_TERMS: Record<Company, Term[]> = {
  fine: [],
  lonely: [term("solitude", { health: -4, stress: +12 })],
  crowded: [term("crowding", { stress: +12 })],
};

const ILLNESS = term("illness", { health: -5 });
const CALM_NIGHT = term("calm_night", { stress: -10 });
const HARSH_SEASON = { levels: 2, health: -2 };
const HUNGER_PER_HOUR: Record<Season, number> = { spring: 2, summer: 2.2, autumn: 2, winter: 2.4 };
const NIGHT_HUNGER_FACTOR = 0.5;
const SPRING_REGENERATION = 1.5;
const RECEPTION_STRESS = -5;
const STAFF_FEED_AT = 45;

export interface Conditions {
  readonly season: Season;
  readonly night: boolean;
  /** The tile's level less the animal's ideal; negative is cold. */
  readonly temperatureDelta: number;
  /** Steps round the colour wheel between the ground and the animal's colour. */
  readonly biomeDistance: number;
  readonly hunger: number;
  readonly company: Company;
  readonly isIll: boolean;
}

type Hour = Pick<Conditions, "season" | "night" | "hunger">;

/** The terms at work on an animal, and their sums. The tick applies these, and the animal's panel lists them. */
export interface Effects extends Omit<Term, "cause"> {
  readonly terms: readonly Term[];
  /** The terms that take health, worst first. */
  readonly harms: readonly { readonly harm: Harm; readonly loss: number }[];
}

/** There are only a few thousand different cases, so each is worked out once. */
const KNOWN_EFFECTS: (Effects | undefined)[] = Array(4 * 2 * 9 * 3 * 4 * 3 * 2).fill(undefined);

/** It runs for every animal at every tick. It hands its argument to nobody, so that the engine need not build it. */
export function hourlyEffects({
  season,
  night,
  temperatureDelta,
  biomeDistance,
  hunger,
  company,
  isIll,
}: Conditions): Effects {
  // One digit for each condition.
  let key = seasonDigit(season);
  key = key * 2 + (night ? 1 : 0);
  key = key * 9 + withinDeadly(temperatureDelta) + DEADLY_LEVELS;
  key = key * 3 + matchDigit(biomeMatch(biomeDistance));
  key = key * 4 + hungerBand(hunger);
  key = key * 3 + companyDigit(company);
  key = key * 2 + (isIll ? 1 : 0);
  return KNOWN_EFFECTS[key] ?? workOut(key, { season, night, temperatureDelta, biomeDistance, hunger, company, isIll });
}

/** The nursery is ideal, counts as company, and keeps an illness from doing harm. */
export function effectsInNursery({ season, night, hunger }: Hour): Effects {
  const fed = Math.min(hunger, STAFF_FEED_AT);
  return hourlyEffects({
    season,
    night,
    hunger: fed,
    temperatureDelta: 0,
    biomeDistance: 0,
    company: "fine",
    isIll: false,
  });
}

const KNOWN_AT_RECEPTION = new Map<number, Effects>();

/** The reception is safe: its staff nurse an animal, and keep it out of the hunger bands that cost health. */
export function effectsAtReception(now: Hour, recovery: number): Effects {
  const hunger = now.hunger < STAFF_FEED_AT ? hungerPerHour(now) : 0;
  // A whole number, which is much quicker to look up than a fraction.
  const key = 1000 * recovery + Math.round(100 * hunger);
  const known = KNOWN_AT_RECEPTION.get(key);
  if (known) return known;
  const effects = sumOf([term("care", { health: recovery, stress: RECEPTION_STRESS }), term("appetite", { hunger })]);
  KNOWN_AT_RECEPTION.set(key, effects);
  return effects;
}

export function biomeMatch(wheelSteps: number): BiomeMatch {
  if (wheelSteps === 0) return "perfect";
  return wheelSteps <= 3 ? "adjacent" : "opposite";
}

/** From −1 (freezing) through 0 (ideal) to 1 (scorching). */
export function temperatureComfort(temperatureDelta: number): number {
  return withinDeadly(temperatureDelta) / DEADLY_LEVELS;
}

export function withinGauge(level: number): number {
  return Math.max(0, Math.min(100, level));
}

function termsOf(conditions: Conditions): Term[] {
  const { season, night, hunger } = conditions;
  const terms = [
    ...temperatureTerms(withinDeadly(conditions.temperatureDelta), season),
    ...BIOME_TERMS[biomeMatch(conditions.biomeDistance)],
    ...(HUNGER_TERMS[hungerBand(hunger)] ?? []),
    ...COMPANY_TERMS[conditions.company],
    ...(conditions.isIll ? [ILLNESS] : []),
  ];
  if (night && terms.every(({ stress }) => stress <= 0)) terms.push(CALM_NIGHT);
  const inSeason = (each: Term): Term =>
    season === "spring" && each.health > 0 ? { ...each, health: each.health * SPRING_REGENERATION } : each;
  return [...terms.map(inSeason), term("appetite", { hunger: hungerPerHour(conditions) })];
}

function temperatureTerms(delta: number, season: Season): Term[] {
  const effect = TEMPERATURE_EFFECTS[Math.abs(delta)] ?? {};
  if (delta === 0) return [term("comfort", effect)];
  const { levels, health } = HARSH_SEASON;
  if (season === "summer" && delta >= levels) return [term("heat", effect), term("harsh_summer", { health })];
  if (season === "winter" && delta <= -levels) return [term("cold", effect), term("harsh_winter", { health })];
  return [term(delta < 0 ? "cold" : "heat", effect)];
}

function hungerPerHour({ season, night }: Hour): number {
  return HUNGER_PER_HOUR[season] * (night ? NIGHT_HUNGER_FACTOR : 1);
}

function term(cause: Cause, effect: Effect): Term {
  return { cause, health: 0, stress: 0, hunger: 0, ...effect };
}

function sumOf(terms: readonly Term[]): Effects {
  const total = (gauge: keyof Effect): number => terms.reduce((sum, each) => sum + each[gauge], 0);
  const harms = terms
    .filter(({ health }) => health < 0)
    .map(({ cause, health }) => ({ harm: harmOf(cause), loss: -health }))
    .sort((a, b) => b.loss - a.loss);
  return { terms, harms, health: total("health"), stress: total("stress"), hunger: total("hunger") };
}

/** Of a cause that takes health. */
function harmOf(cause: Cause): Harm {
  if (cause === "harsh_summer") return "heat";
  return cause === "harsh_winter" ? "cold" : (cause as Harm);
}

/** From 0, 20, 50 and 80. */
function hungerBand(hunger: number): number {
  if (hunger < 50) return hunger < 20 ? 0 : 1;
  return hunger < 80 ? 2 : 3;
}

function withinDeadly(delta: number): number {
  return Math.max(-DEADLY_LEVELS, Math.min(DEADLY_LEVELS, delta));
}

function workOut(key: number, conditions: Conditions): Effects {
  KNOWN_EFFECTS[key] = sumOf(termsOf(conditions));
  return KNOWN_EFFECTS[key];
}

function seasonDigit(season: Season): number {
  if (season === "spring") return 0;
  if (season === "summer") return 1;
  return season === "autumn" ? 2 : 3;
}

function matchDigit(match: BiomeMatch): number {
  if (match === "perfect") return 0;
  return match === "adjacent" ? 1 : 2;
}

function companyDigit(company: Company): number {
  if (company === "fine") return 0;
  return company === "lonely" ? 1 : 2;
}
