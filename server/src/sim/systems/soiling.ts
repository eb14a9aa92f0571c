import { SOILING } from "@builazoo/shared/rules/land/hygiene";
import type { Moment } from "../moment.ts";
import type { Zoo } from "../zoo.ts";

export function soilPens(zoo: Zoo, { groundUnder }: Moment): void {
  if (zoo.tick % SOILING.everyTicks !== 0) return;
  for (const animal of zoo.animals) {
    if (animal.place !== "pen") continue;
    const { index } = groundUnder(animal);
    zoo.dirt[index] = Math.min(100, (zoo.dirt[index] ?? 0) + SOILING.dirt);
  }
}
