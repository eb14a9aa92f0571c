import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Ground, groundAt, terrainOf } from "@builazoo/shared/rules/land/terrain";
import { isNight, LONGEST_ABSENCE, seasonOf } from "@builazoo/shared/rules/time";
import type { Moment } from "./moment.ts";
import { noteTakings } from "./owner/diary.ts";
import { noteNews } from "./owner/notices.ts";
import { isAway } from "./owner/presence.ts";
import { restUntil } from "./rest.ts";
import { behave } from "./systems/behaviour.ts";
import { breed } from "./systems/births.ts";
import { keepCompany } from "./systems/company.ts";
import { buryTheDead } from "./systems/deaths.ts";
import { takeEntries } from "./systems/gate.ts";
import { grow } from "./systems/growth.ts";
import { workKeepers } from "./systems/keepers.ts";
import { applyNeeds } from "./systems/needs.ts";
import { showNewVariants } from "./systems/novelty.ts";
import { settleArrivals } from "./systems/reception.ts";
import { soilPens } from "./systems/soiling.ts";
import { unloadTruck } from "./systems/truck.ts";
import { walkVisitors } from "./systems/visitors.ts";
import { doResearch, restockLab } from "./systems/workshops.ts";
import { stirTempers } from "./temperaments/temperaments.ts";
import type { Resident, Zoo } from "./zoo.ts";

export type System = (zoo: Zoo, moment: Moment) => void;

/** What befalls animals that nobody looks after. A what-if scenario runs these alone. */
export const NATURE: readonly System[] = [
  keepCompany,
  applyNeeds, // Before anything moves, so that its terms read the state at the start of the tick.
  buryTheDead,
];

export const SYSTEMS: readonly System[] = [
  grow, // Before the dead are buried, so that no animal outlives its lifespan by a tick.
  ...NATURE,
  behave,
  stirTempers, // After they have decided what to do, since it overrules them.
  breed,
  soilPens,
  workKeepers,
  settleArrivals, // Before the truck, so that an arrival is seen in the yard before it moves on.
  unloadTruck,
  walkVisitors,
  showNewVariants,
  takeEntries,
  restockLab,
  doResearch,
];

/** What the host of a world can choose. */
export interface HouseRules {
  readonly shelter: boolean;
  readonly clashes: boolean;
}

export const USUAL_RULES: HouseRules = { shelter: true, clashes: true };

export function restsFrom(zoo: Zoo): number {
  return zoo.presentUntil + LONGEST_ABSENCE;
}

/** Brings the zoo up to a tick of the world's clock. One long call and many short ones give the same zoo. */
export function advance(zoo: Zoo, worldTick: number, rules: HouseRules, systems = SYSTEMS): ZooEvent[] {
  const events: ZooEvent[] = [];
  const terrain = terrainOf(zoo.plot);
  const groundUnder = (animal: Resident): Ground => {
    const ground = groundAt(terrain, animal.x, animal.y);
    if (ground === undefined) throw new Error(`Animal ${animal.id} stands where no animal can`);
    return ground;
  };

  const takings = { ...zoo.takings };
  const lastLivedTick = Math.min(worldTick, restsFrom(zoo));
  while (zoo.worldTick < lastLivedTick) {
    const season = seasonOf(zoo.worldTick);
    const night = isNight(zoo.worldTick);
    const sheltering = rules.shelter && isAway(zoo);
    const clashing = rules.clashes && !isAway(zoo);
    const earlier = events.length;
    runTick(zoo, { ticks: 1, terrain, groundUnder, season, night, sheltering, clashing, events }, systems);
    if (events.length > earlier) noteNews(zoo, events.slice(earlier));
  }
  noteTakings(zoo, takings);
  events.push(...restUntil(zoo, worldTick));
  return events;
}

export function runTick(zoo: Zoo, moment: Moment, systems: readonly System[]): void {
  zoo.worldTick++;
  zoo.tick++;
  for (const system of systems) system(zoo, moment);
}
