import { refuse } from "@builazoo/shared/protocol/refusals";
import { withOwned } from "@builazoo/shared/rules/land/decorating";
import { isDecorating, planWorks, UNDO, type Works } from "@builazoo/shared/rules/land/works";
import { rankOf } from "@builazoo/shared/rules/renown";
import { changePlot } from "../land/grounds.ts";
import { strokeOf, undoableStrokes } from "../land/strokes.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function carryOutWorks(zoo: Zoo, works: Works): Outcome {
  const builder = { researched: zoo.researched, rank: rankOf(zoo.renown), owned: zoo.decorationsOwned };
  const plan = planWorks(zoo.plot, works, builder);
  if (!plan.ok) return plan;
  if (!canAfford(zoo, plan.price)) return refuse("not_enough_coins");

  const reason = isDecorating(works) ? "decorating" : "building";
  spend(zoo, plan.price, reason);
  if (plan.bought) zoo.decorationsOwned = withOwned(zoo.decorationsOwned, plan.bought, +1);
  zoo.deeds.works++;
  const strokes = [...undoableStrokes(zoo), strokeOf(zoo, plan, reason)].slice(-UNDO.strokes);
  return accept(...changePlot(zoo, plan.plot, strokes));
}
