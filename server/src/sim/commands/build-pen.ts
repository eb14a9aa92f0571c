import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { penDesignForPair } from "@builazoo/shared/rules/land/couples";
import { nextPenSite, penDesignFor, priceOfPen } from "@builazoo/shared/rules/land/ready-pens";
import { putInPen } from "../animals/placement.ts";
import { partnerOf } from "../desk/pairs.ts";
import { eventAbout } from "../events.ts";
import { layOutPen } from "../land/grounds.ts";
import { canAfford, spend } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** Builds a pen that suits the animal, or its pair, and moves them in. An egg stays in the nursery until it hatches. */
export function buildPen(zoo: Zoo, { animal_id, for_pair }: CommandOf<"build_pen">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  const partner = for_pair ? partnerOf(zoo, animal) : undefined;
  if (for_pair && !partner) return refuse("cannot_breed", "The animal has no fixed partner.");
  const site = nextPenSite(zoo.plot, zoo.animals);
  if (!site) return refuse("plot_full");
  const design = partner ? penDesignForPair(animal, partner) : penDesignFor(animal);
  if (!design) return refuse("cannot_breed", "No ground suits both their colours.");
  const price = priceOfPen(design, zoo.researched);
  if (!canAfford(zoo, price)) return refuse("not_enough_coins");

  spend(zoo, price, "building");
  const pen = layOutPen(zoo, site, design);
  if (animal.incubation === 0) putInPen(zoo, animal, pen);
  if (partner) putInPen(zoo, partner, pen);
  return accept(eventAbout(animal, { type: "pen_built" }));
}
