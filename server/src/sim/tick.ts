import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { terrainOf } from "@builazoo/shared/rules/terrain";
import { isNight, seasonOf, TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Moment } from "./moment.ts";
import { behave } from "./systems/behaviour.ts";
import { buryTheDead } from "./systems/deaths.ts";
import { takeEntries } from "./systems/gate.ts";
import { grow } from "./systems/growth.ts";
import { applyNeeds } from "./systems/needs.ts";
import { settleArrivals } from "./systems/reception.ts";
import { unloadTruck } from "./systems/truck.ts";
import type { Zoo } from "./zoo.ts";

const SYSTEMS: readonly ((zoo: Zoo, moment: Moment) => void)[] = [
  applyNeeds, // First, so that its terms read the state at the start of the tick.
  grow,
  buryTheDead, // After both, so that no animal outlives its health or its lifespan by a tick.
  behave,
  settleArrivals, // Before the truck, so that an arrival is seen in the yard before it moves on.
  unloadTruck,
  takeEntries,
];

/** An abandoned zoo lives on this long, then rests: it earns nothing and nothing in it ages. */
const LONGEST_ABSENCE = 20 * TICKS_PER_DAY;

/** What the host of a world can choose. */
export interface HouseRules {
  readonly shelter: boolean;
}

export function restsFrom(zoo: Zoo): number {
  return zoo.presentUntil + LONGEST_ABSENCE;
}

/** Brings the zoo up to a tick of the world's clock. One long call and many short ones give the same zoo. */
export function advance(zoo: Zoo, worldTick: number, rules: HouseRules): ZooEvent[] {
  const events: ZooEvent[] = [];
  const terrain = terrainOf(zoo.plot);
  const lastLivedTick = Math.min(worldTick, restsFrom(zoo));
  while (zoo.worldTick < lastLivedTick) {
    const moment: Moment = {
      terrain,
      season: seasonOf(zoo.worldTick),
      night: isNight(zoo.worldTick),
      sheltering: rules.shelter && zoo.worldTick >= zoo.presentUntil,
      events,
    };
    zoo.worldTick++;
    zoo.tick++;
    for (const system of SYSTEMS) system(zoo, moment);
  }
  zoo.worldTick = Math.max(zoo.worldTick, worldTick);
  return events;
}
