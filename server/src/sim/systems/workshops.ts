import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Moment } from "../moment.ts";
import { finishDrill } from "../temperaments/temperaments.ts";
import type { Zoo } from "../zoo.ts";

export function restockLab({ lab, levels }: Zoo): void {
  const { stock, hoursPerEgg } = gradeOf(levels, "lab");
  if (lab.eggs >= stock || ++lab.work < hoursPerEgg * TICKS_PER_HOUR) return;
  lab.work = 0;
  lab.eggs++;
}

export function doResearch(zoo: Zoo, { events }: Moment): void {
  const { research } = zoo;
  if (!research) return;
  research.workLeft -= gradeOf(zoo.levels, "research").speed;
  if (research.workLeft > 0) return;
  zoo.research = null;
  if (research.project === "drill") finishDrill(zoo);
  else zoo.researched.push(research.project);
  events.push({ type: "research_done", project: research.project });
}
