import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { ownedBy, type Resident, type Zoo } from "../zoo.ts";

type Found = { readonly ok: true; readonly animal: Resident } | Refusal;

export function findResident(zoo: Zoo, animalId: string): Found {
  const animal = zoo.animals.find(({ id }) => id === animalId);
  if (animal) return { ok: true, animal };
  return refuse(ownedBy(zoo).some(({ id }) => id === animalId) ? "animal_away" : "unknown_animal");
}

export function findHatched(zoo: Zoo, animalId: string): Found {
  const found = findResident(zoo, animalId);
  return found.ok && found.animal.incubation > 0 ? refuse("still_an_egg") : found;
}
