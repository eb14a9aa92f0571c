import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import { trySettling } from "../placement.ts";
import type { Zoo } from "../zoo.ts";

const TICKS_BETWEEN_ROUNDS = 6;

export function settleArrivals(zoo: Zoo, { events }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_ROUNDS !== 0) return;
  for (const animal of zoo.animals) {
    if (trySettling(zoo, animal)) events.push(eventAbout(animal, { type: "animal_settled" }));
  }
}
