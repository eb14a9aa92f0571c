import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { changeDesk } from "../desk/notes.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function setBreedingGoal(
  zoo: Zoo,
  { species, color_id, least_rarity }: CommandOf<"set_breeding_goal">,
): Outcome {
  changeDesk(zoo, { goal: { species, color_id: color_id ?? null, least_rarity } });
  return accept();
}
