import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { FAREWELL_TICKS, isAdult, isDying } from "@builazoo/shared/rules/animals/animal";
import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { nurslingsOf } from "../animals/capacity.ts";
import { putInPen, putInYard, trySettling } from "../animals/placement.ts";
import { houseTogether, partnerOf } from "../desk/pairs.ts";
import { eventAbout } from "../events.ts";
import type { Span } from "../moment.ts";
import { addToAlbum } from "../owner/progress.ts";
import type { Resident, Zoo } from "../zoo.ts";

/** The most that one absence of its owner ages an adult. */
const AGEING_WHILE_AWAY = 5 * TICKS_PER_DAY;

export function grow(zoo: Zoo, span: Span): void {
  const nursery = gradeOf(zoo.levels, "nursery");
  const ticksAway = zoo.worldTick - zoo.presentUntil;
  let placesLeft: number = nursery.places;
  for (const animal of zoo.animals) {
    if (animal.place === "shelter") continue;
    const hasPlace = animal.place === "nursery" && placesLeft-- > 0;
    if (isAdult(animal)) growOld(animal, ticksAway, span);
    else if (animal.incubation === 0) growUp(zoo, animal, hasPlace ? nursery.growth : 1, span);
    else if (hasPlace) incubate(zoo, animal, nursery.hatching, span);
  }
}

/** Until the next egg hatches or baby grows up. Infinite when none will. */
export function ticksToNextStage(zoo: Zoo): number {
  const { hatching, growth } = gradeOf(zoo.levels, "nursery");
  const nurslings = nurslingsOf(zoo);
  const waits = zoo.animals.flatMap((animal) => {
    if (animal.place === "shelter" || isAdult(animal)) return [];
    const hasPlace = nurslings.includes(animal);
    if (animal.incubation > 0) return hasPlace ? animal.incubation / hatching : [];
    return (animal.adultAge - animal.age) / (hasPlace ? growth : 1);
  });
  return Math.ceil(Math.min(...waits));
}

/** A hatchling goes to a pen that suits it. Without one, the nursery raises it. */
function incubate(zoo: Zoo, egg: Resident, speed: number, { ticks, terrain, events }: Span): void {
  egg.incubation = Math.max(0, egg.incubation - speed * ticks);
  if (egg.incubation > 0) return;
  addToAlbum(zoo, egg);
  const pen = bestPenFor(terrain, egg, zoo.animals);
  if (pen) putInPen(zoo, egg, pen);
  events.push(eventAbout(egg, { type: "animal_hatched" }));
}

/** Faster growth brings adulthood nearer, and takes nothing off the animal's life. */
function growUp(zoo: Zoo, baby: Resident, speed: number, { ticks, events }: Span): void {
  baby.age += ticks;
  baby.adultAge = Math.max(baby.age, baby.adultAge - (speed - 1) * ticks);
  if (!isAdult(baby)) return;
  if (baby.place === "nursery") {
    putInYard(zoo, baby, "reception");
    trySettling(zoo, baby);
    const partner = partnerOf(zoo, baby);
    if (partner) houseTogether(zoo, baby, partner);
  }
  events.push(eventAbout(baby, { type: "animal_grown" }));
}

/** An elder lives its last hours only with its owner there. A parent's rest runs down even while its age stands still. */
function growOld(adult: Resident, ticksAway: number, { ticks, events }: Span): void {
  if (ticksAway > AGEING_WHILE_AWAY || (ticksAway > 0 && isDying(adult))) {
    if (adult.restedAt > adult.age) adult.restedAt = Math.max(adult.age, adult.restedAt - ticks);
    return;
  }
  adult.age += ticks;
  if (adult.age === adult.lifespan - FAREWELL_TICKS) events.push(eventAbout(adult, { type: "farewell_due" }));
}
