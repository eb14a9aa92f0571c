import { FACILITY_NAMES, type Facility } from "../catalog/facilities.ts";
import { RANKS, UPGRADE_RANKS } from "../economy.ts";

// Renown comes from contracts and reserves alone, so it cannot be given or bought.

export const TOP_RANK: number = RANKS.length;

/** From 1. */
export function rankOf(renown: number): number {
  return RANKS.findLastIndex((rank) => renown >= rank.renown) + 1;
}

export function renownFor(rank: number): number {
  return rowOf(rank).renown;
}

export function stallPlaces(rank: number): number {
  return rowOf(rank).stall;
}

export function rankNeededFor(facility: Facility, level: number): number {
  const ranks: Readonly<Record<number, number>> = UPGRADE_RANKS[facility];
  return ranks[level] ?? 1;
}

/** The levels that a rank is the first to allow. */
export function levelsOpenedBy(rank: number): { facility: Facility; level: number }[] {
  return FACILITY_NAMES.flatMap((facility) =>
    Object.entries(UPGRADE_RANKS[facility])
      .filter(([, needed]) => needed === rank)
      .map(([level]) => ({ facility, level: Number(level) })),
  );
}

function rowOf(rank: number): (typeof RANKS)[number] {
  const row = RANKS[rank - 1];
  if (!row) throw new RangeError(`There is no rank ${rank}`);
  return row;
}
