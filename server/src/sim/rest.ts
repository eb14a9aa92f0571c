import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { trySettling } from "./animals/placement.ts";
import type { Span } from "./moment.ts";
import { noteNews } from "./owner/notices.ts";
import { grow, ticksToNextStage } from "./systems/growth.ts";
import { unloadTruck } from "./systems/truck.ts";
import { doResearch, restockLab, ticksOfResearchLeft, ticksToNextEgg } from "./systems/workshops.ts";
import type { Zoo } from "./zoo.ts";

const SYSTEMS_AT_REST = [grow, runDownResaleDelays, unloadAndSettle, restockLab, doResearch];
/** How long each of those systems can go before something in it ends. */
const WAITS = [ticksToNextStage, ticksToNextArrival, ticksToNextEgg, ticksOfResearchLeft];

/**
 * Eggs, babies, parents' rests, research, the lab and the truck keep to the world's clock in a resting zoo too. It leaps from the
 * end of one to the end of the next, so a year costs no more than a week.
 */
export function restUntil(zoo: Zoo, worldTick: number): ZooEvent[] {
  const events: ZooEvent[] = [];
  while (zoo.worldTick < worldTick) {
    const waits = WAITS.map((ticksUntil) => ticksUntil(zoo));
    const span: Span = {
      ticks: Math.min(worldTick - zoo.worldTick, ...waits),
      terrain: terrainOf(zoo.plot),
      events: [],
    };
    zoo.worldTick += span.ticks;
    for (const system of SYSTEMS_AT_REST) system(zoo, span);
    noteNews(zoo, span.events);
    events.push(...span.events);
  }
  return events;
}

/** They are counted on the zoo's own clock, which stands still. */
function runDownResaleDelays(zoo: Zoo, { ticks }: Span): void {
  for (const animal of zoo.animals) {
    if (animal.listableAt > zoo.tick) animal.listableAt = Math.max(zoo.tick, animal.listableAt - ticks);
  }
}

/** Nobody makes the reception's rounds in a resting zoo, so an arrival goes to its pen at once. */
function unloadAndSettle(zoo: Zoo, span: Span): void {
  const residents = zoo.animals.length;
  unloadTruck(zoo, span);
  for (const arrival of zoo.animals.slice(residents)) trySettling(zoo, arrival);
}

function ticksToNextArrival({ trips, deliveries, worldTick }: Zoo): number {
  return Math.max(1, Math.min(...[...trips, ...deliveries].map(({ dueAt }) => dueAt - worldTick)));
}
