import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Animal, stageOf } from "@builazoo/shared/rules/animal";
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
} from "@builazoo/shared/rules/breeding";
import { hasRoom, suits } from "@builazoo/shared/rules/housing";
import { reproductionScore } from "@builazoo/shared/rules/worth";
import { hasNurseryPlace, isFull } from "../capacity.ts";
import { draw, roll } from "../dice.ts";
import { newLife } from "../events.ts";
import { herdsOf, lineUp } from "../herds.ts";
import { createEgg } from "../loot.ts";
import type { Moment } from "../moment.ts";
import { admit, putInNursery, putInPen } from "../placement.ts";
import { publicScores } from "../scores.ts";
import type { Resident, Zoo } from "../zoo.ts";

export function breed(zoo: Zoo, moment: Moment): void {
  if (zoo.tick % COURTSHIP.everyTicks !== 0) return;
  for (const herd of herdsOf(zoo.animals)) {
    const members = lineUp(herd);
    for (let index = 0; index < members.length; index++) {
      const animal = members[index] as Resident;
      if (!mayCourt(animal)) continue;
      for (let at = index + 1; at < members.length; at++) {
        const other = members[at] as Resident;
        if (other.x - animal.x >= COURTSHIP.under) break;
        if (Math.abs(other.y - animal.y) < COURTSHIP.under && mayCourt(other)) court(zoo, animal, other, moment);
      }
    }
  }
}

/** A quick first sieve. `obstacleBetween` has the last word. */
function mayCourt(animal: Resident): boolean {
  return animal.age >= animal.restedAt && animal.age >= animal.adultAge && animal.place === "pen";
}

function court(zoo: Zoo, a: Resident, b: Resident, { terrain, groundUnder, events }: Moment): void {
  if (roll(zoo.dice) >= chanceOfABirth(reproductionScore(a), reproductionScore(b))) return;
  if (obstacleBetween(mateOf(a), mateOf(b)) || isFull(zoo)) return;
  const { pen } = groundUnder(a);
  const hasRoomInPen = pen !== undefined && hasRoom(terrain, pen, zoo.animals);
  if (!hasRoomInPen && !hasNurseryPlace(zoo)) return;

  // A baby of a colour that its parents' ground would harm is raised in the nursery, or waits at the reception.
  const baby = admit(zoo, conceive(zoo, a, b));
  if (hasRoomInPen && suits(pen, baby)) putInPen(zoo, baby, pen);
  else if (hasNurseryPlace(zoo)) putInNursery(zoo, baby);
  for (const parent of [a, b]) parent.restedAt = parent.age + restTicks(parent.rarity);
  events.push(newLife(zoo, baby, "animal_born"));
}

export function conceive(zoo: Zoo, a: Animal, b: Animal): Animal {
  const rarity = draw(zoo.dice, babyRarityOdds(a, b, publicScores(zoo).reproduction));
  const baby = createEgg(zoo, SPECIES[a.type], rarity, draw(zoo.dice, babyColorOdds(a, b)));
  return { ...baby, incubation: 0, pedigree: pedigreeOfBaby(a, b), mutationFactor: mutationFactorOf(a, b) };
}

function mateOf(animal: Resident): Mate {
  const { id, type, pedigree, isBarred } = animal;
  return { id, type, pedigree, isBarred, stage: stageOf(animal), isResting: animal.age < animal.restedAt };
}
