import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { type Listing, ownedBy, type Resident, type Zoo } from "../zoo.ts";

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

/** One that was bought a while ago, if at all. */
export function findSaleable(zoo: Zoo, animalId: string): Found {
  const found = findResident(zoo, animalId);
  return found.ok && zoo.tick < found.animal.listableAt ? refuse("recently_bought") : found;
}

export function findListing(zoo: Zoo, offerId: string): { readonly ok: true; readonly listing: Listing } | Refusal {
  const listing = zoo.offers.find(({ id }) => id === offerId);
  return listing ? { ok: true, listing } : refuse("offer_gone", "This zoo has no such open offer.");
}
