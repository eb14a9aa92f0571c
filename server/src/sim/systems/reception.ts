import { pensWithRoom, suits } from "@builazoo/shared/rules/housing";
import type { Pen } from "@builazoo/shared/rules/terrain";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import { trySettling } from "../placement.ts";
import type { Resident, Zoo } from "../zoo.ts";

const TICKS_BETWEEN_ROUNDS = 10;

export function settleArrivals(zoo: Zoo, { terrain, events }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_ROUNDS !== 0) return;
  // Counted once a round, and not for each of the animals that wait in vain.
  let vacancies: readonly Pen[] | undefined;
  for (const animal of zoo.animals) {
    if (animal.place !== "reception" || animal.isHeld) continue;
    vacancies ??= pensWithRoom(terrain, zoo.animals);
    if (!anySuits(vacancies, animal) || !trySettling(zoo, animal)) continue;
    events.push(eventAbout(animal, { type: "animal_settled" }));
  }
}

function anySuits(pens: readonly Pen[], animal: Resident): boolean {
  return pens.some((pen) => suits(pen, animal));
}
