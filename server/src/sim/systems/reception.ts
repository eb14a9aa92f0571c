import { type Room, vacanciesIn, welcomes } from "@builazoo/shared/rules/land/housing";
import { trySettling } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";

const TICKS_BETWEEN_ROUNDS = 10;

export function settleArrivals(zoo: Zoo, { terrain, events }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_ROUNDS !== 0) return;
  // Counted once a round, and not for each of the animals that wait in vain.
  let vacancies: readonly Room[] | undefined;
  for (const animal of zoo.animals) {
    if (animal.place !== "reception" || animal.isHeld) continue;
    vacancies ??= vacanciesIn(terrain, zoo.animals);
    if (!anyWelcomes(vacancies, animal) || !trySettling(zoo, animal)) continue;
    events.push(eventAbout(animal, { type: "animal_settled" }));
  }
}

function anyWelcomes(rooms: readonly Room[], animal: Resident): boolean {
  return rooms.some((room) => welcomes(room, animal));
}
