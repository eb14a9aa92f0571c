import { changeDesk } from "../desk/notes.ts";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function dropBreedingGoal(zoo: Zoo): Outcome {
  changeDesk(zoo, { goal: null });
  return accept();
}
