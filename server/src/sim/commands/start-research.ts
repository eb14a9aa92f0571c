import { PROJECTS } from "@builazoo/shared/catalog/research";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function startResearch(zoo: Zoo, { project }: CommandOf<"start_research">): Outcome {
  const { price, hours, after } = PROJECTS[project];
  if (zoo.researched.includes(project)) return refuse("already_researched");
  if (after && !zoo.researched.includes(after)) return refuse("not_researched", `Research ${after} first.`);
  if (zoo.research) return refuse("research_busy");
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  spend(zoo, price, "research");
  zoo.research = { project, workLeft: hours * TICKS_PER_HOUR };
  return accept();
}
