import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { plainCopy } from "../../server/src/sim/plain.ts";
import { stirTempers } from "../../server/src/sim/temperaments/temperaments.ts";
import { advance, SYSTEMS, type System, USUAL_RULES } from "../../server/src/sim/tick.ts";
import { type Figure, summaryOf } from "./figures.ts";
import { benchZoo } from "./zoo.ts";

const TICKS = 2 * TICKS_PER_DAY;
const PAIRS = 61;

/** What the temperaments add to the tick of a zoo with one species to a pen, whose owner is present. */
export function costOfTempers(): Figure {
  const start = { ...benchZoo(50), presentUntil: Number.MAX_SAFE_INTEGER };
  const time = (systems: readonly System[]): number => {
    const zoo = plainCopy(start);
    const before = performance.now();
    advance(zoo, zoo.worldTick + TICKS, USUAL_RULES, systems);
    return performance.now() - before;
  };
  const without = SYSTEMS.filter((system) => system !== stirTempers);
  const ratios = Array.from({ length: PAIRS }, () => time(SYSTEMS) / time(without));
  return summaryOf("A peaceful zoo's tick, against one with no temperaments", ratios, 1.05);
}
