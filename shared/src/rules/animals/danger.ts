import type { Effects } from "./needs.ts";

/** Where hunger starts to cost health. */
export const HUNGRY_FROM = 50;

/** A declining animal raises an alert under this health, or with fewer game hours than this left to live. */
const DANGER = { health: 50, hours: 12 };

/** Game hours until its health runs out, if nothing changes. Infinite when it is not declining. */
export function hoursLeft(health: number, effects: Effects): number {
  return effects.health < 0 ? health / -effects.health : Number.POSITIVE_INFINITY;
}

export function isInDanger(health: number, effects: Effects): boolean {
  return effects.health < 0 && (health < DANGER.health || hoursLeft(health, effects) < DANGER.hours);
}
