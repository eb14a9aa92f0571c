import { VALUE } from "@builazoo/shared/economy";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { isAdult, stageOf } from "@builazoo/shared/rules/animals/animal";
import { type Fate, fatesOf } from "@builazoo/shared/rules/animals/surplus";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import { type Asking, listAnimal } from "../commands/list-animal.ts";
import type { Outcome } from "../commands/outcome.ts";
import { eventAbout } from "../events.ts";
import { noteNews } from "../owner/notices.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { changeDesk } from "./notes.ts";

/** Left for the owner's own use. */
const STALL_PLACES_LEFT = 1;

export function hasGrownNewborns({ desk, animals }: Zoo): boolean {
  return desk.newborns.length > 0 && animals.some((animal) => isAdult(animal) && desk.newborns.includes(animal.id));
}

/**
 * The grown newborns that are kept leave the desk for good. Gives those to list now: the others wait for a place in the
 * stall, or for the end of the contract or of the week that they are kept for.
 */
export function sortOutNewborns(zoo: Zoo, reserveBiome: number): Resident[] {
  const fates = fatesIn(zoo, reserveBiome);
  const grown = zoo.animals.filter(isAdult);
  forgetNewborns(
    zoo,
    grown.filter(({ id }) => fates.get(id) === "kept"),
  );
  const surplus = grown.filter((animal) => fates.get(animal.id) === "surplus" && isFitToList(animal));
  return surplus.slice(0, placesForSurplus(zoo));
}

export function fatesIn(zoo: Zoo, reserveBiome: number): Map<string, Fate> {
  return fatesOf({
    animals: zoo.animals.map((animal) => ({
      ...animal,
      stage: stageOf(animal),
      isPaired: animal.partnerId !== null,
      isHomeBred: animal.breederId === zoo.id,
    })),
    desk: zoo.desk,
    reservedIds: [...zoo.notForTrade, ...zoo.studs.map(({ animal_id }) => animal_id)],
    contracts: zoo.contracts,
    reserveBiome,
  });
}

export function placesForSurplus({ renown, offers }: Zoo): number {
  return Math.max(0, stallPlaces(rankOf(renown)) - STALL_PLACES_LEFT - offers.length);
}

/** An unwell one would fetch too little. */
export function isFitToList({ health, isIll }: Resident): boolean {
  return health >= VALUE.weak.underHealth && !isIll;
}

function forgetNewborns(zoo: Zoo, animals: readonly Pick<Resident, "id">[]): void {
  if (animals.length === 0) return;
  changeDesk(zoo, { newborns: zoo.desk.newborns.filter((id) => !animals.some((animal) => animal.id === id)) });
}

/** Its owner did not ask for this one, so it is news to them. */
export function listSurplus(zoo: Zoo, asking: Asking): { outcome: Outcome; news: ZooEvent[] } {
  const outcome = listAnimal(zoo, asking);
  const listing = zoo.offers.at(-1);
  if (!outcome.ok || !listing) return { outcome, news: [] };
  const news = [eventAbout(listing.animal, { type: "surplus_listed", offer_id: listing.id, price: listing.price })];
  noteNews(zoo, news);
  return { outcome, news };
}
