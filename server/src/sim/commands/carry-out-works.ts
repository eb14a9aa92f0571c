import { refuse } from "@builazoo/shared/protocol/refusals";
import { planWorks, UNDO, type Works } from "@builazoo/shared/rules/land/works";
import { changePlot } from "../land/grounds.ts";
import { strokeOf, undoableStrokes } from "../land/strokes.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function carryOutWorks(zoo: Zoo, works: Works): Outcome {
  const plan = planWorks(zoo.plot, works, zoo.researched);
  if (!plan.ok) return plan;
  if (!canAfford(zoo, plan.price)) return refuse("not_enough_coins");

  spend(zoo, plan.price, "building");
  zoo.deeds.works++;
  const strokes = [...undoableStrokes(zoo), strokeOf(zoo, plan)].slice(-UNDO.strokes);
  return accept(...changePlot(zoo, plan.plot, strokes));
}
