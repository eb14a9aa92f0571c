import { likesWater } from "@builazoo/shared/catalog/swimmers";
import { MEAL } from "@builazoo/shared/economy";
import type { Activity } from "@builazoo/shared/rules/animals/animal";
import { kingsMoves } from "@builazoo/shared/rules/land/plot";
import type { Pond } from "@builazoo/shared/rules/land/ponds";
import { DIRECTIONS, type Ground } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import { eat, hasRations, serveRation } from "../animals/care.ts";
import { companionOf, mayWantCompany } from "../animals/family.ts";
import { type Floor, floorOf } from "../animals/floor.ts";
import { roll, rollBetween } from "../dice.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";

const PECKISH_FROM = MEAL.relief;
const CHANCE_OF_A_STROLL = 0.6;
const LONGEST_STROLL = 3;
const PAUSE = { least: 2, most: 9 };
const NAP = { least: 10, most: 30 };
/** Short, so that it sets off soon after its companion. */
const PAUSE_IN_COMPANY = 3;
/** In ticks. Each swimmer keeps its own hours, so that a herd takes turns. */
const BATH = { every: 100, lasts: 70 };
/** In quarter turns, where a stroll goes on. It turns back at a fence: were it to stop there, a herd would line the edges. */
const TURNS = { atAFence: [2], otherwise: [0, 1, 3] };

/** One animal's turn to decide what to do. */
interface Turn {
  readonly zoo: Zoo;
  readonly animal: Resident;
  readonly here: Ground;
  readonly floor: Floor;
  readonly night: boolean;
}

export function behave(zoo: Zoo, moment: Moment): void {
  let floor: Floor | undefined;
  for (const animal of zoo.animals) {
    if (animal.place === "shelter" || animal.incubation > 0) continue;
    if (animal.busyFor > 1) animal.busyFor--;
    else if (animal.place === "nursery") lieInNest(animal, moment);
    else if (moment.night && sleepsOn(animal)) nap(zoo, animal);
    else {
      floor ??= floorOf(moment.terrain).count(zoo.animals);
      floor.lift(animal);
      decide({ zoo, animal, here: moment.groundUnder(animal), floor, night: moment.night });
      floor.add(animal);
    }
  }
}

/** One that has nothing to get up for need not look round, which spares most of a night's ticks the count. */
function sleepsOn(animal: Resident): boolean {
  return animal.activity === "sleep" && animal.hunger < PECKISH_FROM && !mayWantCompany(animal);
}

function lieInNest(animal: Resident, { night }: Moment): void {
  if (animal.hunger >= PECKISH_FROM) eat(animal);
  else occupy(animal, night ? "sleep" : "idle", PAUSE.most);
}

function decide(turn: Turn): void {
  const { zoo, animal, night } = turn;
  if (animal.hunger >= PECKISH_FROM && goToFeeder(turn)) return;
  // A stroll is finished first, since it may be a flight.
  if (animal.stepsLeft === 0 && mayWantCompany(animal) && joinCompanion(turn)) return;
  const isSettled = animal.activity === (night ? "sleep" : "idle");
  const next = (night ? undefined : stroll(turn)) ?? (isSettled ? undefined : roomierGround(turn));
  if (night) animal.stepsLeft = 0;
  if (next) stepTo(animal, next);
  else if (night) nap(zoo, animal);
  else occupy(animal, "idle", rollBetween(zoo.dice, PAUSE.least, PAUSE.most));
}

/** Eats, or takes a step toward a feeder: to a free place at it, if there is one. False when there is no food to be had. */
function goToFeeder({ zoo, animal, here, floor }: Turn): boolean {
  if (!hasRations(zoo) || here.stepsToFeeder === Number.POSITIVE_INFINITY) return false;
  if (isAtFeeder(here)) {
    serveRation(zoo, animal);
    return true;
  }
  const next = floor.stepToward(animal, here, isAtFeeder) ?? floor.stepToward(animal, here, isAtFeeder, true);
  if (next) stepTo(animal, next);
  return next !== undefined;
}

function isAtFeeder({ stepsToFeeder }: Ground): boolean {
  return stepsToFeeder === 0;
}

/** It stands to the left or the right of its companion, where neither hides the other, or else as near as it can. */
function joinCompanion(turn: Turn): boolean {
  const { zoo, animal, here, floor, night } = turn;
  const companion = companionOf(zoo, animal, here, floor);
  if (!companion) return false;
  const isBaby = animal.age < animal.adultAge;
  const isAtSide = ({ x, y }: Ground): boolean =>
    Math.abs(x - companion.x) === 1 && (y === companion.y || (isBaby && y === companion.y + 1));
  const isNear = ({ x, y }: Ground): boolean => kingsMoves(x - companion.x, y - companion.y) === 1;

  let next = isAtSide(here) && floor.admits(animal, here) ? undefined : floor.stepToward(animal, here, isAtSide);
  if (!next && !isNear(here)) next = floor.stepToward(animal, here, isNear, !isBaby);
  if (next) stepTo(animal, next);
  else if (!isNear(here) || !floor.admits(animal, here)) return false;
  else if (night && isBaby) nap(zoo, animal);
  else occupy(animal, "idle", PAUSE_IN_COMPANY);
  return true;
}

/** The next tile of a stroll, unless it is time for a pause. */
function stroll(turn: Turn): Ground | undefined {
  const { zoo, animal, here, floor } = turn;
  const isWet = floor.isWater(here);
  if (animal.activity !== "walk" && roll(zoo.dice) < CHANCE_OF_A_STROLL) {
    const pond = isWet ? undefined : floor.ponds.get(here.pen);
    const isDrawn = pond && isBathTime(animal);
    animal.heading = isDrawn ? headingTo(pond, here) : rollBetween(zoo.dice, 0, DIRECTIONS.length - 1);
    animal.stepsLeft = rollBetween(zoo.dice, 1, LONGEST_STROLL);
  }
  const ahead = animal.stepsLeft > 0 ? wayAhead(turn, isWet && isBathTime(animal)) : undefined;
  animal.stepsLeft = ahead ? animal.stepsLeft - 1 : 0;
  return ahead;
}

function isBathTime({ age, lifespan, type }: Resident): boolean {
  return (age + lifespan) % BATH.every < BATH.lasts && likesWater(type);
}

/** An index into `DIRECTIONS`. */
function headingTo({ x, y, width, height }: Pond, from: Ground): number {
  if (from.y < y) return 1;
  if (from.y >= y + height) return 3;
  return from.x < x + width / 2 ? 0 : 2;
}

function wayAhead({ animal, here, floor }: Turn, isBathing: boolean): Ground | undefined {
  for (const quarters of floor.beside(here, animal.heading) ? TURNS.otherwise : TURNS.atAFence) {
    const heading = (animal.heading + quarters) % DIRECTIONS.length;
    const ahead = floor.beside(here, heading);
    if (!ahead || !floor.admits(animal, ahead) || (isBathing && !floor.isWater(ahead))) continue;
    animal.heading = heading;
    return ahead;
  }
  return undefined;
}

/** The best of the tiles beside it, if that is a better place to stop than this one. */
function roomierGround(turn: Turn): Ground | undefined {
  let least = uneaseOn(turn, turn.here);
  let best: Ground | undefined;
  for (let heading = 0; heading < DIRECTIONS.length && least > 0; heading++) {
    const ground = turn.floor.beside(turn.here, heading);
    const unease = ground ? uneaseOn(turn, ground) : least;
    if (unease >= least) continue;
    least = unease;
    best = ground;
  }
  return best;
}

/** It would rather not sleep in the water, or in the way of those that get up to eat. */
function uneaseOn({ animal, floor, night }: Turn, ground: Ground): number {
  const unease = floor.uneaseOf(animal, ground);
  return night && (isAtFeeder(ground) || floor.isWater(ground)) ? unease + 1 : unease;
}

function nap(zoo: Zoo, animal: Resident): void {
  occupy(animal, "sleep", rollBetween(zoo.dice, NAP.least, NAP.most));
}

function stepTo(animal: Resident, { x, y }: Ground): void {
  animal.x = x;
  animal.y = y;
  occupy(animal, "walk", TICKS_PER_STEP);
}

function occupy(animal: Resident, activity: Activity, ticks: number): void {
  animal.activity = activity;
  animal.busyFor = ticks;
}
