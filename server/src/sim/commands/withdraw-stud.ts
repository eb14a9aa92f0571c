import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { refuse } from "@builazoo/shared/protocol/refusals";
import type { Zoo } from "../zoo.ts";
import { accept, type Outcome } from "./outcome.ts";

export function withdrawStud(zoo: Zoo, { animal_id }: CommandOf<"withdraw_stud">): Outcome {
  const others = zoo.studs.filter((stud) => stud.animal_id !== animal_id);
  if (others.length === zoo.studs.length) return refuse("stud_gone", "This zoo has no such animal at stud.");

  zoo.studs = others;
  return { ...accept(), request: { kind: "stud", type: "withdraw", animalId: animal_id } };
}
