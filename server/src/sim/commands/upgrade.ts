import { gradeOf, nextGradeOf } from "@builazoo/shared/catalog/facilities";
import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { grownPlot } from "@builazoo/shared/rules/land/layout";
import { rankNeededFor, rankOf } from "@builazoo/shared/rules/renown";
import { changePlot } from "../land/grounds.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function upgrade(zoo: Zoo, { facility }: CommandOf<"upgrade">): Outcome {
  const next = nextGradeOf(zoo.levels, facility);
  if (!next) return refuse("top_level");
  const rank = rankNeededFor(facility, zoo.levels[facility] + 1);
  if (rankOf(zoo.renown) < rank) return refuse("rank_too_low", `That level opens at rank ${rank}.`);
  if (!canAfford(zoo, next.price)) return refuse("not_enough_coins");

  spend(zoo, next.price, "upgrades");
  zoo.levels[facility]++;
  if (facility === "plot") return accept(...changePlot(zoo, grownPlot(zoo.plot, gradeOf(zoo.levels, "plot"))));
  return accept();
}
