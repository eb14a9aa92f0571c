import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { isFull } from "../animals/capacity.ts";
import { canAfford } from "../owner/purse.ts";
import type { Zoo } from "../zoo.ts";
import { findHatched } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function hireStud(zoo: Zoo, { stud_id, animal_id, fee }: CommandOf<"hire_stud">): Outcome {
  const found = findHatched(zoo, animal_id);
  if (!found.ok) return found;
  if (zoo.animals.some(({ id }) => id === stud_id)) return refuse("own_offer");
  if (!canAfford(zoo, fee)) return refuse("not_enough_coins");
  if (isFull(zoo)) return refuse("zoo_full");

  // Not a taking: the market posts the fee itself, as part of the deal.
  zoo.coins -= fee;
  return { ...accept(), request: { kind: "stud", type: "hire", studId: stud_id, mate: found.animal, fee } };
}
