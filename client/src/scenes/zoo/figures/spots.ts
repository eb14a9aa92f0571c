import type { Point } from "@builazoo/shared/rules/map/geography";

// The server says which tile a figure is on. Where it stands on that tile is the page's choice.

/** The box that a figure fills, by where its feet are or soon will be. */
export interface Spot extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Spotted {
  readonly spot: Spot;
}

/** No figure that stands further than this from a spot's first choice can hide any of the choices. */
const REACH = 100;
/** In hidden pixels, what it is worth to stay one pixel nearer to the first choice. */
const RELUCTANCE = 1.5;

/** The choice at which a figure hides the least of the others. It would rather have the first. */
export function roomiest(choices: readonly [Spot, ...Spot[]], others: Iterable<Spotted>, self?: Spotted): Spot {
  const [first] = choices;
  const near: Spot[] = [];
  for (const other of others) {
    const { spot } = other;
    if (other !== self && Math.abs(spot.x - first.x) < REACH && Math.abs(spot.y - first.y) < REACH) near.push(spot);
  }
  let [best, least] = [first, Number.POSITIVE_INFINITY];
  for (const choice of choices) {
    let cost = RELUCTANCE * (Math.abs(choice.x - first.x) + Math.abs(choice.y - first.y));
    for (let index = 0; index < near.length && cost < least; index++) cost += overlapOf(choice, near[index] as Spot);
    if (cost === 0) return choice;
    if (cost >= least) continue;
    best = choice;
    least = cost;
  }
  return best;
}

/** In square pixels. */
export function overlapOf(a: Spot, b: Spot): number {
  const across = Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x));
  const down = Math.min(a.y, b.y) - Math.max(a.y - a.height, b.y - b.height);
  return across > 0 && down > 0 ? across * down : 0;
}
