import type { CommandOf } from "@builazoo/shared/protocol/commands";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { gainFrom, refuseCare } from "@builazoo/shared/rules/animals/care";
import { giveCare } from "../animals/care.ts";
import { eventAbout } from "../events.ts";
import type { Zoo } from "../zoo.ts";
import { findResident } from "./guards.ts";
import { accept, type Outcome } from "./outcome.ts";

export function feedAnimal(zoo: Zoo, { animal_id }: CommandOf<"feed_animal">): Outcome {
  const found = findResident(zoo, animal_id);
  if (!found.ok) return found;
  const { animal } = found;
  const refusal = refuseCare("feed", { ...animal, stage: stageOf(animal) }, zoo.coins);
  if (refusal) return refusal;

  const gain = gainFrom("feed", animal);
  giveCare(zoo, animal, "feed");
  zoo.deeds.meals++;
  return accept(eventAbout(animal, { type: "animal_fed", gain }));
}
