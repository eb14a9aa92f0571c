import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { DESK_LIMITS } from "@builazoo/shared/protocol/desk";
import { refuse } from "@builazoo/shared/protocol/refusals";
import { changeDesk } from "../desk/notes.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

/** A tag that the zoo uses already keeps its spelling, so that "Line A" and "line a" are one. */
export function tagAnimal(zoo: Zoo, { animal_id, tag: typed, is_tagged }: CommandOf<"tag_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const tag = zoo.desk.tags.find((each) => each.tag.toLowerCase() === typed.toLowerCase())?.tag ?? typed;
  const others = zoo.desk.tags.filter((each) => each.animal_id !== animal_id || each.tag !== tag);
  const count = others.filter((each) => each.animal_id === animal_id).length;
  if (is_tagged && count >= DESK_LIMITS.tagsEach) return refuse("too_many_tags");

  changeDesk(zoo, { tags: is_tagged ? [...others, { animal_id, tag }] : others });
  return accept();
}
