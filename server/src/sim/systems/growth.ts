import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import { putInYard, trySettling } from "../placement.ts";
import type { Zoo } from "../zoo.ts";

export function grow(zoo: Zoo, { events }: Moment): void {
  for (const animal of zoo.animals) {
    if (animal.place === "shelter") continue;
    if (animal.incubation === 0) {
      animal.age++;
    } else if (--animal.incubation === 0) {
      putInYard(zoo, animal, "reception");
      trySettling(zoo, animal);
      events.push(eventAbout(animal, { type: "animal_hatched" }));
    }
  }
}
