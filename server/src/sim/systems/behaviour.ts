import { MEAL } from "@builazoo/shared/economy";
import type { Activity } from "@builazoo/shared/rules/animals/animal";
import { DIRECTIONS, type Ground, groundAt, type Terrain } from "@builazoo/shared/rules/land/terrain";
import { TICKS_PER_STEP } from "@builazoo/shared/rules/time";
import { eat, hasRations, serveRation } from "../animals/care.ts";
import { roll, rollBetween } from "../dice.ts";
import type { Moment } from "../moment.ts";
import type { Resident, Zoo } from "../zoo.ts";

const PECKISH_FROM = MEAL.relief;
const CHANCE_OF_A_STROLL = 0.6;
const LONGEST_STROLL = 3;
const PAUSE = { least: 2, most: 7 };
const NAP = { least: 10, most: 30 };

export function behave(zoo: Zoo, moment: Moment): void {
  for (const animal of zoo.animals) {
    if (animal.place === "shelter" || animal.incubation > 0) continue;
    if (animal.busyFor > 1) animal.busyFor--;
    else if (animal.place === "nursery") lieInNest(animal, moment);
    else decide(zoo, animal, moment);
  }
}

function lieInNest(animal: Resident, { night }: Moment): void {
  if (animal.hunger >= PECKISH_FROM) eat(animal);
  else occupy(animal, night ? "sleep" : "idle", PAUSE.most);
}

function decide(zoo: Zoo, animal: Resident, { terrain, night }: Moment): void {
  if (animal.hunger >= PECKISH_FROM && goToFeeder(zoo, animal, terrain)) return;
  if (night) {
    occupy(animal, "sleep", rollBetween(zoo.dice, NAP.least, NAP.most));
    return;
  }
  if (animal.activity !== "walk" && roll(zoo.dice) < CHANCE_OF_A_STROLL) {
    animal.heading = rollBetween(zoo.dice, 0, DIRECTIONS.length - 1);
    animal.stepsLeft = rollBetween(zoo.dice, 1, LONGEST_STROLL);
  }
  const ahead = animal.stepsLeft > 0 ? wayAhead(terrain, animal) : undefined;
  animal.stepsLeft = ahead ? animal.stepsLeft - 1 : 0;
  if (ahead) stepTo(animal, ahead);
  else occupy(animal, "idle", rollBetween(zoo.dice, PAUSE.least, PAUSE.most));
}

/** Eats, or takes a step toward a feeder. False when there is no food to be had. */
function goToFeeder(zoo: Zoo, animal: Resident, terrain: Terrain): boolean {
  if (!hasRations(zoo)) return false;
  const steps = groundAt(terrain, animal.x, animal.y)?.stepsToFeeder ?? Number.POSITIVE_INFINITY;
  if (steps === 0) {
    serveRation(zoo, animal);
    return true;
  }
  for (let heading = 0; heading < DIRECTIONS.length; heading++) {
    const next = neighbour(terrain, animal, heading);
    if (!next || next.stepsToFeeder >= steps) continue;
    stepTo(animal, next);
    return true;
  }
  return false;
}

/** It turns back at a fence. Were it to stop there, a herd would line the edges of its pen. */
function wayAhead(terrain: Terrain, animal: Resident): Ground | undefined {
  const ahead = neighbour(terrain, animal, animal.heading);
  if (ahead) return ahead;
  animal.heading = (animal.heading + DIRECTIONS.length / 2) % DIRECTIONS.length;
  return neighbour(terrain, animal, animal.heading);
}

function neighbour(terrain: Terrain, animal: Resident, heading: number): Ground | undefined {
  const step = DIRECTIONS[heading];
  return step && groundAt(terrain, animal.x + step.x, animal.y + step.y);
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
