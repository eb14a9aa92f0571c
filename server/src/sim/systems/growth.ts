import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { isAdult } from "@builazoo/shared/rules/animals/animal";
import { bestPenFor } from "@builazoo/shared/rules/land/housing";
import { putInPen, putInYard, trySettling } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import { addToAlbum } from "../owner/progress.ts";
import type { Resident, Zoo } from "../zoo.ts";

export function grow(zoo: Zoo, moment: Moment): void {
  const nursery = gradeOf(zoo.levels, "nursery");
  let placesLeft: number = nursery.places;
  for (const animal of zoo.animals) {
    if (animal.place === "shelter") continue;
    const hasPlace = animal.place === "nursery" && placesLeft-- > 0;
    if (animal.incubation === 0) age(zoo, animal, hasPlace ? nursery.growth : 1, moment);
    else if (hasPlace) incubate(zoo, animal, nursery.hatching, moment);
  }
}

/** A hatchling goes to a pen that suits it. Without one, the nursery raises it. */
function incubate(zoo: Zoo, egg: Resident, speed: number, { terrain, events }: Moment): void {
  egg.incubation = Math.max(0, egg.incubation - speed);
  if (egg.incubation > 0) return;
  addToAlbum(zoo, egg);
  const pen = bestPenFor(terrain, egg, zoo.animals);
  if (pen) putInPen(zoo, egg, pen);
  events.push(eventAbout(egg, { type: "animal_hatched" }));
}

/** Faster growth brings adulthood nearer, and takes nothing off the animal's life. */
function age(zoo: Zoo, animal: Resident, speed: number, { events }: Moment): void {
  const wasAdult = isAdult(animal);
  animal.age++;
  if (wasAdult) return;
  animal.adultAge = Math.max(animal.age, animal.adultAge - (speed - 1));
  if (!isAdult(animal)) return;
  if (animal.place === "nursery") {
    putInYard(zoo, animal, "reception");
    trySettling(zoo, animal);
  }
  events.push(eventAbout(animal, { type: "animal_grown" }));
}
