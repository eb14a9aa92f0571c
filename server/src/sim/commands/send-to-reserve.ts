import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { takeOffGrounds } from "../animals/placement.ts";
import { isTruckFull, refuseUnfit } from "../deliveries/deliveries.ts";
import { rollId } from "../dice.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** The zoo knows nothing of the reserve, which judges the species and starts the delivery. */
export function sendToReserve(zoo: Zoo, { animal_id }: CommandOf<"send_to_reserve">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const unfitness = unfitnessOf({ ...found.animal, stage: stageOf(found.animal) });
  if (unfitness) return refuseUnfit(unfitness);
  if (isTruckFull(zoo)) return refuse("truck_full");

  const [dealId, animal] = [rollId(zoo.idDice), takeOffGrounds(zoo, found.animal)];
  return { ...accept(), request: { kind: "reserve", type: "send", dealId, animal } };
}
