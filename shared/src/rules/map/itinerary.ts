import { distanceBetween, type Point } from "./geography.ts";
import { courseBetween, lanesFrom } from "./roads.ts";
import { type Spot, spotUnder } from "./spots.ts";

/** Above 1, the search heads for its goal rather than prove a way the shortest, and so stays cheap across any world. */
const EAGERNESS = 1.6;

interface Stop {
  readonly spot: Spot;
  readonly previous?: Stop;
  readonly driven: number;
  readonly estimate: number;
}

/** The points that a truck passes from one zoo to another. It goes no further out than they are, where lanes may end. */
export function itinerary(from: Point, to: Point): Point[] {
  const legs: Point[][] = [];
  const goal = spotUnder(to);
  for (let stop = search(spotUnder(from), goal); stop.previous; stop = stop.previous) {
    legs.unshift(courseBetween(stop.previous.spot, stop.spot).slice(1));
  }
  // A reserve lies off the roads.
  return [from, ...legs.flat(), ...(distanceBetween(goal, to) > 0 ? [to] : [])];
}

function search(start: Spot, goal: Spot): Stop {
  const outermost = Math.max(start.number, goal.number);
  const passed = new Set<number>();
  const ahead: Stop[] = [{ spot: start, driven: 0, estimate: 0 }];
  for (let stop = ahead.pop(); stop; stop = ahead.pop()) {
    if (stop.spot.number === goal.number) return stop;
    if (passed.has(stop.spot.number)) continue;
    passed.add(stop.spot.number);
    for (const spot of lanesFrom(stop.spot)) {
      if (spot.number > outermost || passed.has(spot.number)) continue;
      const driven = stop.driven + distanceBetween(stop.spot, spot);
      ahead.push({ spot, previous: stop, driven, estimate: driven + EAGERNESS * distanceBetween(spot, goal) });
    }
    ahead.sort((a, b) => b.estimate - a.estimate);
  }
  throw new Error(`No lanes lead from spot ${start.number} to spot ${goal.number}`);
}
