import type { AnimalCard, SyncedOffer } from "@builazoo/shared/protocol/synced";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { dayOf } from "@builazoo/shared/rules/time";
import type { Data } from "@colyseus/schema";
import type { Lot } from "../market/offers/on-show.ts";

export function projectCard(card: Data<AnimalCard>, animal: Animal): void {
  card.id = animal.id;
  card.type = animal.type;
  card.name = animal.name;
  card.rarity = animal.rarity;
  card.color_id = animal.colorId;
  card.stage = stageOf(animal);
  card.age_days = dayOf(animal.age);
  card.health = Math.round(animal.health);
  card.is_ill = animal.isIll;
  card.value = marketValue(animal);
  card.quirks = animal.quirks;
  card.scars = animal.scars;
  card.breeder_id = animal.breederId ?? "";
}

export function projectOffer(synced: SyncedOffer, offer: Lot & { reservedFor?: string | null }): SyncedOffer {
  synced.id = offer.id;
  synced.price = offer.price;
  synced.expires_at = offer.expiresAt;
  synced.reserved_for = offer.reservedFor ?? "";
  projectCard(synced.animal, offer.animal);
  return synced;
}
