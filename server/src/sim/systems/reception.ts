import { derived } from "@builazoo/shared/rules/derived";
import { type Room, suits, vacanciesIn, welcomes } from "@builazoo/shared/rules/land/housing";
import type { Pen, Terrain } from "@builazoo/shared/rules/land/terrain";
import { trySettling } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";

const TICKS_BETWEEN_ROUNDS = 10;

/** An animal may wait for days, and neither its species nor its colour changes meanwhile. */
const pensThatSuit = derived(({ pens }: Terrain) =>
  derived((animal: Resident): readonly Pen[] => pens.filter((pen) => suits(pen, animal))),
);

export function settleArrivals(zoo: Zoo, { terrain, events }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_ROUNDS !== 0) return;
  // Counted once a round, and not for each of the animals that wait in vain.
  let vacancies: readonly Room[] | undefined;
  for (const animal of zoo.animals) {
    if (animal.place !== "reception" || animal.isHeld) continue;
    const pens = pensThatSuit(terrain)(animal);
    if (pens.length === 0) continue;
    vacancies ??= vacanciesIn(terrain, zoo.animals);
    const isWelcome = vacancies.some((room) => pens.includes(room.pen) && welcomes(room, animal));
    if (isWelcome && trySettling(zoo, animal)) events.push(eventAbout(animal, { type: "animal_settled" }));
  }
}
