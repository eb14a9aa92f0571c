import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { changeDesk } from "../desk/notes.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function markFavourite(zoo: Zoo, { animal_id, is_favourite }: CommandOf<"mark_favourite">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;

  const others = zoo.desk.favourites.filter((id) => id !== animal_id);
  changeDesk(zoo, { favourites: is_favourite ? [...others, animal_id] : others });
  return accept();
}
