import { wheelDistance } from "@builazoo/shared/catalog/biomes";
import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { SPECIES } from "@builazoo/shared/catalog/species";
import type { Harm } from "@builazoo/shared/rules/animals/animal";
import { needsCare, type Patient } from "@builazoo/shared/rules/animals/care";
import {
  type Effects,
  effectsAtReception,
  effectsInNursery,
  hourlyEffects,
} from "@builazoo/shared/rules/animals/needs";
import { derived } from "@builazoo/shared/rules/derived";
import { type Breed, bestPenFor, dwellersIn } from "@builazoo/shared/rules/land/housing";
import { FILTHY } from "@builazoo/shared/rules/land/hygiene";
import type { Tile } from "@builazoo/shared/rules/land/plot";
import { type Ground, groundAt, type Pen, reachesFeeder, temperatureOf } from "@builazoo/shared/rules/land/terrain";
import { isNight, seasonOf } from "@builazoo/shared/rules/time";
import { remembered } from "../remembered.ts";
import { enmityIn } from "./enmity.ts";
import type { AnimalView, CardView, Estate } from "./views.ts";

/** What calls for the owner's hand. */
export type Trouble = Harm | "enemies" | "sheltered" | "homeless" | "crowding" | "unfed" | "filthy";

/** Worth a word in the animal's panel, but no alarm. */
export type Remark = "alone" | "resting" | "nursling" | "neighbours";

export interface Condition {
  /** The tile's level less the animal's ideal; 0 where staff look after it. */
  readonly temperatureDelta: number;
  /** Undefined where nothing changes: in the egg and in the shelter. */
  readonly effects: Effects | undefined;
  /** Most pressing first. */
  readonly troubles: readonly Trouble[];
  readonly remark: Remark | undefined;
}

/** One level off is made up for by being fed, so it is a trouble only when nothing else explains a decline. */
const BEARABLE_LOSS = 1;

export function breedOf(card: CardView): Breed {
  return { type: card.type, colorId: card.color_id, quirks: card.quirks };
}

/** The scene, the coach and the panels all ask about every animal, each time that the zoo changes. */
const knownIn = derived((_estate: Estate) => new Map<string, Condition>());

export function conditionOf(animal: AnimalView, estate: Estate): Condition {
  return remembered(knownIn(estate), animal.id, () => examine(animal, estate));
}

/** Reads the same ground, and calls the same functions, as the server's tick. */
function examine(animal: AnimalView, estate: Estate): Condition {
  const { zoo, terrain } = estate;
  const ground = animal.place === "pen" ? groundAt(terrain, animal.x, animal.y) : undefined;
  const temperatureDelta = ground
    ? temperatureOf(ground, seasonOf(zoo.tick)) - SPECIES[animal.type].idealTemperature
    : 0;
  const effects = effectsOn(animal, estate, ground, temperatureDelta);

  const friction = ground && enmityIn(ground.pen, animal, estate)?.friction;
  const has = new Set<Trouble>(animal.is_ill && animal.place !== "shelter" ? ["illness"] : []);
  const isUnfed = ground !== undefined && !reachesFeeder(terrain, ground);
  for (const { harm, loss } of effects?.harms ?? []) {
    // A meal would only put off the hunger that a missing feeder causes.
    if (harm === "hunger" && isUnfed) has.add("unfed");
    if (loss > BEARABLE_LOSS || (has.size === 0 && (effects?.health ?? 0) < 0)) has.add(harm);
  }
  if (animal.place === "shelter") has.add("sheltered");
  if (animal.company === "crowded") has.add("crowding");
  if (isUnfed) has.add("unfed");
  if (dirtOfPen(animal, estate) === FILTHY) has.add("filthy");
  const waitsForAPen = animal.place === "reception" && !animal.is_held;
  if (waitsForAPen && !bestPenFor(terrain, breedOf(animal), estate.animals)) has.add("homeless");

  return {
    temperatureDelta,
    effects,
    troubles: friction === "fight" ? ["enemies", ...has] : [...has],
    remark: remarkOn(animal, estate) ?? (friction ? "neighbours" : undefined),
  };
}

export function patientOf({ stage, health, hunger, is_ill }: AnimalView): Patient {
  return { stage, health, hunger, isIll: is_ill };
}

export function canEat(animal: AnimalView): boolean {
  return needsCare("feed", patientOf(animal));
}

export function canBeHealed(animal: AnimalView): boolean {
  return needsCare("heal", patientOf(animal));
}

export function penOf({ x, y }: Tile, { terrain }: Estate): Pen | undefined {
  return groundAt(terrain, x, y)?.pen;
}

export function dwellersOf(pen: Pen, { terrain, animals }: Estate): AnimalView[] {
  return dwellersIn(terrain, pen, animals);
}

/** How soiled the worst tile of its pen looks. */
export function dirtOfPen(animal: AnimalView, { zoo, terrain }: Estate): number {
  const tiles = groundAt(terrain, animal.x, animal.y)?.pen?.tiles ?? [];
  return tiles.reduce((worst, { x, y }) => Math.max(worst, zoo.dirt[`${x},${y}`] ?? 0), 0);
}

function effectsOn(
  animal: AnimalView,
  estate: Estate,
  ground: Ground | undefined,
  temperatureDelta: number,
): Effects | undefined {
  const { tick } = estate.zoo;
  const now = { season: seasonOf(tick), night: isNight(tick), hunger: animal.hunger };
  if (ground) {
    const biomeDistance = wheelDistance(ground.biome, animal.color_id);
    return hourlyEffects({ ...now, temperatureDelta, biomeDistance, company: animal.company, isIll: animal.is_ill });
  }
  if (animal.place === "reception") return effectsAtReception(now, gradeOf(estate.levels, "reception").recovery);
  return animal.stage === "baby" && animal.place === "nursery" ? effectsInNursery(now) : undefined;
}

function remarkOn(animal: AnimalView, { zoo }: Estate): Remark | undefined {
  if (animal.is_held) return "resting";
  if (animal.place === "nursery" && animal.stage === "baby") return "nursling";
  return animal.lonely_at > zoo.tick ? "alone" : undefined;
}
