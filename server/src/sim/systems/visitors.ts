import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { DONATION } from "@builazoo/shared/economy";
import { dirtLevel, FILTHY } from "@builazoo/shared/rules/land/hygiene";
import { GATES } from "@builazoo/shared/rules/land/layout";
import { kingsMoves, type Tile } from "@builazoo/shared/rules/land/plot";
import { chanceOfADonation, DRAW_RADIUS } from "@builazoo/shared/rules/land/visitors";
import { pick, roll, rollBetween } from "../dice.ts";
import { dirtOn } from "../land/grounds.ts";
import { type Walkways, walkwaysOf } from "../land/walkways.ts";
import { earn } from "../owner/purse.ts";
import { charmOf } from "../temperaments/temperaments.ts";
import type { Resident, Visitor, Zoo } from "../zoo.ts";
import { stopAtOneOf } from "./pastimes.ts";

const TICKS_BETWEEN_GLANCES = 4;
/** A glance takes in no more than this many, so that its cost does not grow with the zoo. */
const ANIMALS_PER_GLANCE = 16;
const WATCH_TICKS = { least: 6, most: 14 };

export function walkVisitors(zoo: Zoo): void {
  if (zoo.visitors.length === 0) return;
  const walkways = walkwaysOf(zoo.plot);
  const { visitors } = zoo;
  for (let place = 0; place < visitors.length; place++) {
    const visitor = visitors[place] as Visitor;
    if (visitor.busyFor > 0) visitor.busyFor--;
    else if (!visit(zoo, visitor, walkways)) visitors.splice(place--, 1);
  }
}

/** False once it has left. */
function visit(zoo: Zoo, visitor: Visitor, walkways: Walkways): boolean {
  // One whose path was taken away from under it goes home.
  const way = walkways.at(visitor.x, visitor.y);
  if (!way) return false;
  if (visitor.hasTicket && way.passesShop && !visitor.hasPassedShop) passShop(zoo, visitor);
  // It takes a step between two stops, even at either end of a long decoration.
  if (visitor.pastime) visitor.pastime = null;
  else if (way.attractions.length > 0 && visitor.errand !== "watching" && stopAtOneOf(zoo, visitor, way.attractions))
    return true;
  if (visitor.errand === "strolling") stroll(zoo, visitor, walkways);

  const goal = walkways.at(visitor.goal.x, visitor.goal.y) ?? way;
  if (goal !== way) {
    const next = walkways.stepToward(way, goal);
    visitor.x = next.x;
    visitor.y = next.y;
    return true;
  }
  if (visitor.errand === "leaving") return false;
  if (visitor.errand === "approaching") watch(zoo, visitor);
  else setOut(visitor, "strolling", pick(zoo.dice, walkways.paths));
  return true;
}

function stroll(zoo: Zoo, visitor: Visitor, walkways: Walkways): void {
  if (zoo.tick >= visitor.leavesAt) {
    setOut(visitor, "leaving", GATES[visitor.gate]);
    return;
  }
  const sight = (zoo.tick + visitor.number) % TICKS_BETWEEN_GLANCES === 0 ? glance(zoo, visitor) : undefined;
  if (!sight) return;
  visitor.sightId = sight.id;
  if (visitor.hasTicket && visitor.donation === "none" && inspiresDonation(zoo, sight)) visitor.donation = "promised";
  setOut(visitor, "approaching", walkways.viewpointOf(sight));
}

function inspiresDonation(zoo: Zoo, sight: Resident): boolean {
  const isPleasing = !sight.isIll && dirtLevel(dirtOn(zoo, sight)) < FILTHY;
  return isPleasing && roll(zoo.dice) < chanceOfADonation(sight.rarity) * charmOf(sight, zoo.tick);
}

/** One of the animals whose radius the visitor is in, the rarer the likelier; never the one that it has just seen. */
function glance({ animals, dice }: Zoo, visitor: Visitor): Resident | undefined {
  let next = rollBetween(dice, 0, animals.length - 1);
  let sight: Resident | undefined;
  let rarities = 0;
  for (let left = Math.min(animals.length, ANIMALS_PER_GLANCE); left > 0; left--) {
    const animal = animals[next] as Resident;
    if (++next === animals.length) next = 0;
    if (kingsMoves(animal.x - visitor.x, animal.y - visitor.y) > DRAW_RADIUS[animal.rarity]) continue;
    if (animal.place !== "pen" || animal.id === visitor.sightId) continue;
    rarities += animal.rarity;
    if (roll(dice) * rarities < animal.rarity) sight = animal;
  }
  return sight;
}

function watch(zoo: Zoo, visitor: Visitor): void {
  if (visitor.donation === "promised") {
    earn(zoo, DONATION.coins, "donations");
    visitor.donation = "given";
  }
  visitor.errand = "watching";
  visitor.busyFor = rollBetween(zoo.dice, WATCH_TICKS.least, WATCH_TICKS.most);
}

function passShop(zoo: Zoo, visitor: Visitor): void {
  const { souvenir, percent } = gradeOf(zoo.levels, "shop");
  visitor.hasPassedShop = true;
  if (roll(zoo.dice) * 100 < percent) earn(zoo, souvenir, "shop");
}

function setOut(visitor: Visitor, errand: Visitor["errand"], { x, y }: Tile): void {
  visitor.errand = errand;
  visitor.goal = { x, y };
}
