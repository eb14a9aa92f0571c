import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Span } from "../moment.ts";
import { finishDrill } from "../temperaments/temperaments.ts";
import type { Zoo } from "../zoo.ts";

export function restockLab(zoo: Zoo, { ticks }: Span): void {
  const wait = ticksToNextEgg(zoo);
  if (ticks >= wait) zoo.lab = { eggs: zoo.lab.eggs + 1, work: 0 };
  else if (Number.isFinite(wait)) zoo.lab.work += ticks;
}

/** Infinite while the stock is full. */
export function ticksToNextEgg({ lab, levels }: Zoo): number {
  const { stock, daysPerEgg } = gradeOf(levels, "lab");
  return lab.eggs < stock ? Math.max(1, daysPerEgg * TICKS_PER_DAY - lab.work) : Number.POSITIVE_INFINITY;
}

export function doResearch(zoo: Zoo, { ticks, events }: Span): void {
  const { research } = zoo;
  if (!research) return;
  research.workLeft -= gradeOf(zoo.levels, "research").speed * ticks;
  if (research.workLeft > 0) return;
  zoo.research = null;
  if (research.project === "drill") finishDrill(zoo);
  else zoo.researched.push(research.project);
  events.push({ type: "research_done", project: research.project });
}

/** Infinite when no project is under way. */
export function ticksOfResearchLeft({ research, levels }: Zoo): number {
  return research
    ? Math.max(1, Math.ceil(research.workLeft / gradeOf(levels, "research").speed))
    : Number.POSITIVE_INFINITY;
}
