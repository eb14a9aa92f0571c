import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { attractivenessOf } from "@builazoo/shared/rules/animals/worth";
import { derived } from "@builazoo/shared/rules/derived";
import { beautyOf, ticketGainFrom } from "@builazoo/shared/rules/land/beauty";
import { GATES } from "@builazoo/shared/rules/land/layout";
import { ticketShare, visitorsPerHour } from "@builazoo/shared/rules/land/visitors";
import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { oddsOf } from "@builazoo/shared/rules/odds";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { draw, rollBetween } from "../dice.ts";
import type { Moment } from "../moment.ts";
import { earn } from "../owner/purse.ts";
import { penaltyOf } from "../owner/scores.ts";
import type { Zoo } from "../zoo.ts";

/** How often the cities hear how the zoo is doing. */
const TICKS_BETWEEN_SETTINGS_OUT = 5;
const VISIT_TICKS = { least: 50, most: 100 };

const homesOf = derived((position: Point) => oddsOf(catchmentOf(position).map(({ city, pull }) => [city, pull])));

/** People set out from the nearest cities, and come in one at a time by the gate on their side. */
export function takeEntries(zoo: Zoo, { night }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_SETTINGS_OUT === 0) {
    const pull = catchmentOf(zoo.position).reduce((sum, origin) => sum + origin.pull, 0);
    const attractiveness = onShow(zoo);
    const people = (visitorsPerHour(attractiveness, pull, night) * TICKS_BETWEEN_SETTINGS_OUT) / TICKS_PER_HOUR;
    zoo.gateQueue += people;
    zoo.ticketQueue += people * ticketShare(attractiveness) * (1 + ticketGainFrom(beautyOf(zoo.plot)));
  }
  if (zoo.gateQueue < 1) return;
  zoo.gateQueue--;
  admitVisitor(zoo);
}

function onShow(zoo: Zoo): number {
  let attractiveness = -penaltyOf(zoo);
  for (const animal of zoo.animals) {
    if (animal.place === "pen") attractiveness += attractivenessOf(animal);
  }
  return attractiveness;
}

function sellTicket(zoo: Zoo): void {
  zoo.ticketQueue--;
  earn(zoo, gradeOf(zoo.levels, "reception").entry, "visitors");
}

function admitVisitor(zoo: Zoo): void {
  const home = draw(zoo.dice, homesOf(zoo.position));
  const gate = home.x < zoo.position.x ? "west" : "east";
  const { x, y } = GATES[gate];
  const hasTicket = zoo.ticketQueue >= 1;
  if (hasTicket) sellTicket(zoo);
  zoo.visitors.push({
    number: zoo.admitted++,
    x,
    y,
    gate,
    errand: "strolling",
    goal: { x, y },
    sightId: null,
    hasTicket,
    donation: "none",
    hasPassedShop: false,
    stop: null,
    pastime: null,
    busyFor: 1,
    leavesAt: zoo.tick + rollBetween(zoo.dice, VISIT_TICKS.least, VISIT_TICKS.most),
  });
}
