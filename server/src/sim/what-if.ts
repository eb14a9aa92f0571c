import { BIOMES } from "@builazoo/shared/catalog/biomes";
import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { DeathCause, Rarity, Stage } from "@builazoo/shared/rules/animals/animal";
import { COMPANY_RANGE, temperatureComfort } from "@builazoo/shared/rules/animals/needs";
import { marketValue, reproductionScore, type Scores } from "@builazoo/shared/rules/animals/worth";
import { type Ground, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { isNight, type Season, TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { createEgg } from "./animals/loot.ts";
import { asResident } from "./animals/placement.ts";
import { bareZoo } from "./founding.ts";
import type { Moment } from "./moment.ts";
import { publicScores } from "./owner/scores.ts";
import { countCompany } from "./systems/company.ts";
import { buryTheDead } from "./systems/deaths.ts";
import { NATURE, runTick } from "./tick.ts";
import type { Resident, Zoo } from "./zoo.ts";

export interface Subject {
  readonly type: SpeciesId;
  readonly rarity: Rarity;
  readonly age: Exclude<Stage, "egg">;
  readonly health: number;
  readonly hunger: number;
  readonly stress: number;
  readonly temperature_delta: number;
  readonly biome_distance: number;
  readonly pen?: string | number | null | undefined;
}

export interface Scenario {
  readonly hours: number;
  readonly season: Season;
  readonly hour: number;
  readonly hygiene: number;
  readonly animals: readonly Subject[];
}

interface Fate {
  readonly state: Readonly<Record<"health" | "hunger" | "stress" | "temperature_comfort", number>>;
  readonly value: number;
  readonly reproduction_score: number;
  readonly death: { readonly cause: DeathCause; readonly after_hours: number } | null;
}

export interface Answer {
  readonly animals: readonly Fate[];
  readonly scores: Scores;
}

/** An age in the middle of each stage. */
const SHARES_OF_LIFE: Record<Subject["age"], number> = { baby: 0, young: 0.15, mature: 0.5, old: 0.9 };

const NO_ID = "00000000-0000-4000-8000-000000000000";
const BLANK_ZOO = bareZoo(
  { id: NO_ID, seed: NO_ID, position: { x: 0, y: 0 }, region: 0, worldTick: 0, presentUntil: 0 },
  0,
);

/** Runs the game's own systems of nature on animals whose ground, season and age are held as they are given. */
export function whatIf({ hours, season, hour, hygiene, animals: subjects }: Scenario): Answer {
  const firstTick = Math.round(hour * TICKS_PER_HOUR);
  const zoo: Zoo = {
    ...BLANK_ZOO,
    dice: [...BLANK_ZOO.dice],
    idDice: [...BLANK_ZOO.idDice],
    worldTick: firstTick,
    dirt: [100 - hygiene],
  };
  const cast = castOf(zoo, subjects);
  zoo.animals = cast.map(({ animal }) => animal);

  const grounds = new Map(cast.map(({ animal, subject }) => [animal, groundFor(animal, subject)]));
  const groundUnder = (animal: Resident): Ground => grounds.get(animal) as Ground;
  const terrain = terrainOf(zoo.plot);
  const events: ZooEvent[] = [];
  const now = (): Moment => ({
    ticks: 1,
    terrain,
    groundUnder,
    season,
    night: isNight(zoo.worldTick),
    sheltering: false,
    clashing: false,
    events,
  });

  buryTheDead(zoo, now());
  countCompany(zoo);
  const ticks = Math.round(hours * TICKS_PER_HOUR);
  while (zoo.tick < ticks && zoo.animals.length > 0) runTick(zoo, now(), NATURE);
  // Once all are dead, only the clock is left to run.
  zoo.tick = ticks;

  const deaths = new Map(events.flatMap((event) => (event.type === "animal_died" ? [[event.animal_id, event]] : [])));
  const fates = cast.map(({ animal, subject }): Fate => {
    const died = deaths.get(animal.id);
    const [health, hunger, stress] = [tidy(animal.health), tidy(animal.hunger), tidy(animal.stress)];
    return {
      state: { health, hunger, stress, temperature_comfort: temperatureComfort(subject.temperature_delta) },
      value: died ? 0 : marketValue(animal),
      reproduction_score: died ? 0 : reproductionScore(animal),
      death: died ? { cause: died.cause, after_hours: tidy((died.tick - firstTick) / TICKS_PER_HOUR) } : null,
    };
  });
  return { animals: fates, scores: publicScores(zoo) };
}

/** Those of one pen share a tile, which is out of range of every other. */
function castOf(zoo: Zoo, subjects: readonly Subject[]): { animal: Resident; subject: Subject }[] {
  const pens = new Map<string | Subject, number>();
  return subjects.map((subject) => {
    const pen = subject.pen === undefined || subject.pen === null ? subject : String(subject.pen);
    const x = pens.get(pen) ?? pens.size * (COMPANY_RANGE + 1);
    pens.set(pen, x);
    const { type, rarity, health, hunger, stress } = subject;
    const egg = createEgg(zoo, SPECIES[type], rarity, 0);
    const age = Math.round(egg.lifespan * SHARES_OF_LIFE[subject.age]);
    return { subject, animal: asResident({ ...egg, incubation: 0, age, health, hunger, stress }, "pen", { x, y: 0 }) };
  });
}

function groundFor({ x, y, type, colorId }: Resident, subject: Subject): Ground {
  const level = SPECIES[type].idealTemperature + subject.temperature_delta;
  return {
    x,
    y,
    index: 0,
    biome: (colorId + subject.biome_distance) % BIOMES.length,
    mild: level,
    summer: level,
    winter: level,
    pen: undefined,
    stepsToFeeder: Number.POSITIVE_INFINITY,
  };
}

function tidy(figure: number): number {
  return Math.round(figure * 100) / 100;
}
