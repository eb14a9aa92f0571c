import type { CommandOf } from "@builazoo/shared/protocol/commands";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function allowTrade(zoo: Zoo, { animal_id, allowed }: CommandOf<"allow_trade">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;

  zoo.notForTrade = [...zoo.notForTrade.filter((id) => id !== animal_id), ...(allowed ? [] : [animal_id])];
  return { ...accept(), request: { kind: "proposal", type: "allow", animalId: animal_id, allowed } };
}
