import { DECORATIONS, type Pastime } from "@builazoo/shared/catalog/decorations";
import { type Placed, type Tile, tilesApart } from "@builazoo/shared/rules/land/plot";
import { pick, roll, rollBetween } from "../dice.ts";
import type { Visitor, Zoo } from "../zoo.ts";

/** The chance that a passer-by stops, and for how many ticks. */
const STOPS: Readonly<Record<Pastime, { chance: number; least: number; most: number }>> = {
  sit: { chance: 0.35, least: 10, most: 20 },
  admire: { chance: 0.12, least: 3, most: 5 },
  photograph: { chance: 0.25, least: 3, most: 6 },
};
/** It walks this far from one stop before it makes another, or a garden would hold it all day. */
const TILES_BETWEEN_STOPS = 4;

/** Whether the visitor stops at one of the decorations that it is passing. */
export function stopAtOneOf(zoo: Zoo, visitor: Visitor, attractions: readonly Placed[]): boolean {
  if (zoo.tick >= visitor.leavesAt) return false;
  if (visitor.stop && tilesApart(visitor.stop, visitor) < TILES_BETWEEN_STOPS) return false;
  const { x, y, kind } = pick(zoo.dice, attractions);
  const pastime = DECORATIONS[kind].pastime ?? "admire";
  const { chance, least, most } = STOPS[pastime];
  if (roll(zoo.dice) >= chance || (pastime === "sit" && isTaken(zoo, { x, y }))) return false;

  visitor.stop = { x, y };
  visitor.pastime = pastime;
  visitor.busyFor = rollBetween(zoo.dice, least, most);
  return true;
}

function isTaken({ visitors }: Zoo, seat: Tile): boolean {
  return visitors.some(({ pastime, stop }) => pastime === "sit" && stop && tilesApart(stop, seat) === 0);
}
