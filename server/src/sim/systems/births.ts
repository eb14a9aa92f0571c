import { SPECIES } from "@builazoo/shared/catalog/species";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import {
  babyColorOdds,
  babyRarityOdds,
  COURTSHIP,
  chanceOfABirth,
  type Mate,
  mutationFactorOf,
  obstacleBetween,
  pedigreeOfBaby,
  restTicks,
} from "@builazoo/shared/rules/animals/breeding";
import { reproductionScore } from "@builazoo/shared/rules/animals/worth";
import { bestPenFor, hasPlaceForBaby, type Room, vacanciesIn, welcomes } from "@builazoo/shared/rules/land/housing";
import { isFull } from "../animals/capacity.ts";
import { herdsOf, lineUp } from "../animals/herds.ts";
import { createEgg } from "../animals/loot.ts";
import { admit, putInPen } from "../animals/placement.ts";
import { applyStandingOrders } from "../desk/notes.ts";
import { draw, roll } from "../dice.ts";
import { newLife } from "../events.ts";
import type { Moment } from "../moment.ts";
import { publicScores } from "../owner/scores.ts";
import { charmOf, rollQuirks } from "../temperaments/temperaments.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { drawACrowd } from "./novelty.ts";

export function breed(zoo: Zoo, moment: Moment): void {
  if (zoo.tick % COURTSHIP.everyTicks !== 0) return;
  // Counted once a round, and not for each of the pairs that try in vain.
  let vacancies: readonly Room[] | undefined;
  const court = (a: Resident, b: Resident): void => {
    if (!mayChoose(a, b) || !conceives(zoo, a, b)) return;
    vacancies ??= vacanciesIn(moment.terrain, zoo.animals);
    if (giveBirth(zoo, a, b, vacancies, moment)) vacancies = undefined;
  };
  for (const herd of herdsOf(zoo.animals)) forEachCouple(lineUp(herd), court);
}

/** Those that stand side by side, which are near each other in the line too. */
function forEachCouple(line: readonly Resident[], court: (a: Resident, b: Resident) => void): void {
  for (let index = 0; index < line.length; index++) {
    const animal = line[index] as Resident;
    if (!mayCourt(animal)) continue;
    for (let at = index + 1; at < line.length; at++) {
      const other = line[at] as Resident;
      if (other.x - animal.x >= COURTSHIP.under) break;
      if (Math.abs(other.y - animal.y) < COURTSHIP.under && mayCourt(other)) court(animal, other);
    }
  }
}

/** A quick first sieve. `obstacleBetween` has the last word. */
function mayCourt(animal: Resident): boolean {
  return animal.age >= animal.restedAt && animal.age >= animal.adultAge && animal.place === "pen";
}

/** A fixed pair stops to court, so that its owner sees the dance before the baby. */
function mayChoose(a: Resident, b: Resident): boolean {
  if (a.partnerId === null) return b.partnerId === null;
  return a.partnerId === b.id && a.activity !== "walk" && b.activity !== "walk";
}

function conceives(zoo: Zoo, a: Resident, b: Resident): boolean {
  const charm = charmOf(a, zoo.tick) * charmOf(b, zoo.tick);
  if (roll(zoo.dice) >= charm * chanceOfABirth(reproductionScore(a), reproductionScore(b))) return false;
  // A bar is the usual obstacle, and far quicker to see than kinship.
  return !a.isBarred && !b.isBarred && !isFull(zoo) && !obstacleBetween(mateOf(a), mateOf(b));
}

/** False when the baby would have no pen that suits it. Only a fixed pair breeds in a full pen: the keepers move its baby. */
function giveBirth(zoo: Zoo, a: Resident, b: Resident, vacancies: readonly Room[], moment: Moment): boolean {
  const home = vacancies.find(({ pen }) => pen === moment.groundUnder(a).pen);
  if ((!home && a.partnerId === null) || !hasPlaceForBaby(vacancies, a, b)) return false;
  const newborn = babyOf(zoo, a, b);
  const pen = home && welcomes(home, newborn) ? home.pen : bestPenFor(moment.terrain, newborn, zoo.animals);
  if (!pen) return false;

  const baby = admit(zoo, newborn);
  putInPen(zoo, baby, pen, a);
  moment.events.push(noteBirth(zoo, baby, [a, b]));
  return true;
}

/** `parents` are those of the two that live in this zoo. */
export function noteBirth(zoo: Zoo, baby: Resident, parents: readonly Resident[]): ZooEvent {
  for (const parent of parents) parent.restedAt = parent.age + restTicks(parent.rarity);
  applyStandingOrders(zoo, baby);
  zoo.deeds.births++;
  drawACrowd(zoo, "birth");
  return newLife(zoo, baby, "animal_born");
}

export function babyOf(zoo: Zoo, a: Animal, b: Animal): Animal {
  const rarity = draw(zoo.dice, babyRarityOdds(a, b, publicScores(zoo).reproduction));
  const baby = createEgg(zoo, SPECIES[a.type], rarity, draw(zoo.dice, babyColorOdds(a, b)));
  const quirks = rollQuirks(zoo, a.type, [a, b]);
  const descent = { pedigree: pedigreeOfBaby(a, b), breederId: zoo.id, mutationFactor: mutationFactorOf(a, b) };
  return { ...baby, ...descent, quirks, incubation: 0 };
}

export function mateOf(animal: Resident): Mate {
  const { id, type, pedigree, isBarred } = animal;
  return { id, type, pedigree, isBarred, stage: stageOf(animal), isResting: animal.age < animal.restedAt };
}
