import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { takeOffGrounds } from "../animals/placement.ts";
import { rollId } from "../dice.ts";
import type { Zoo } from "../zoo.ts";
import { findSaleable } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** An order never changes, so the seller need not name the price that it saw. */
export function fillWanted(zoo: Zoo, { wanted_id, animal_id }: CommandOf<"fill_wanted">): Outcome {
  if (zoo.wanted.some(({ id }) => id === wanted_id)) return refuse("own_offer");
  const found = findSaleable(zoo, animal_id);
  if (!found.ok) return found;

  const [dealId, animal] = [rollId(zoo.idDice), takeOffGrounds(zoo, found.animal)];
  return {
    ...accept(),
    answer: { offer_id: dealId },
    request: { kind: "wanted", type: "fill", wantedId: wanted_id, dealId, animal },
  };
}
