import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import type { Span } from "./moment.ts";
import { noteNews } from "./owner/notices.ts";
import { grow, ticksToNextStage } from "./systems/growth.ts";
import { doResearch, restockLab, ticksOfResearchLeft, ticksToNextEgg } from "./systems/workshops.ts";
import type { Zoo } from "./zoo.ts";

/**
 * Eggs, babies, parents' rests, research and the lab keep to the world's clock in a resting zoo too. It leaps from the
 * end of one to the end of the next, so a year costs no more than a week.
 */
export function restUntil(zoo: Zoo, worldTick: number): ZooEvent[] {
  const events: ZooEvent[] = [];
  while (zoo.worldTick < worldTick) {
    const waits = [worldTick - zoo.worldTick, ticksToNextStage(zoo), ticksToNextEgg(zoo), ticksOfResearchLeft(zoo)];
    const span: Span = { ticks: Math.min(...waits), terrain: terrainOf(zoo.plot), events: [] };
    zoo.worldTick += span.ticks;
    for (const system of [grow, restockLab, doResearch]) system(zoo, span);
    noteNews(zoo, span.events);
    events.push(...span.events);
  }
  return events;
}
