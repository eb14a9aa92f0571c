import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { putInPen } from "../animals/placement.ts";
import { eventAbout } from "../events.ts";
import { layOutPen } from "../land/grounds.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** Builds a pen that suits the animal, and moves it in. An egg stays in the nursery until it hatches. */
export function buildPen(zoo: Zoo, { animal_id }: CommandOf<"build_pen">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  const site = nextPenSite(zoo.plot, zoo.animals);
  if (!site) return refuse("plot_full");
  const design = penDesignFor(animal);
  const price = priceOfPen(design, zoo.researched);
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  spend(zoo, price, "building");
  const pen = layOutPen(zoo, site, design);
  if (animal.incubation === 0) putInPen(zoo, animal, pen);
  return accept(eventAbout(animal, { type: "pen_built" }));
}
