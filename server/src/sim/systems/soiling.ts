import { MOST_DIRT_WHILE_AWAY, SOILING } from "@builazoo/shared/rules/land/hygiene";
import type { Moment } from "../moment.ts";
import { isAway } from "../owner/presence.ts";
import type { Zoo } from "../zoo.ts";

export function soilPens(zoo: Zoo, { groundUnder }: Moment): void {
  if (zoo.tick % SOILING.everyTicks !== 0) return;
  const most = isAway(zoo) ? MOST_DIRT_WHILE_AWAY : 100;
  for (const animal of zoo.animals) {
    if (animal.place !== "pen") continue;
    const { index } = groundUnder(animal);
    const dirt = zoo.dirt[index] ?? 0;
    if (dirt < most) zoo.dirt[index] = Math.min(most, dirt + SOILING.dirt);
  }
}
