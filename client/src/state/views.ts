import type { Levels } from "@builazoo/shared/catalog/facilities";
import type { ProjectId } from "@builazoo/shared/catalog/research";
import type { AnimalJson, OfferJson } from "@builazoo/shared/protocol/answers";
import type {
  AnimalCard,
  MapZoo,
  SyncedAnimal,
  SyncedDelivery,
  SyncedOffer,
  SyncedPerson,
  SyncedTrip,
  ZooState,
} from "@builazoo/shared/protocol/synced";
import { Forebear } from "@builazoo/shared/rules/animals/animal";
import type { Genes } from "@builazoo/shared/rules/animals/breeding";
import type { Terrain } from "@builazoo/shared/rules/land/terrain";
import type { Point } from "@builazoo/shared/rules/map/geography";
import type { ToJSON } from "@colyseus/schema";
import type { Look } from "../art/animals/sprites.ts";

// The synced schemas as plain data, which is how the scenes and the panels see them.

export type CardView = ToJSON<AnimalCard>;
export type AnimalView = ToJSON<SyncedAnimal>;
export type OfferView = ToJSON<SyncedOffer>;
export type TripView = ToJSON<SyncedTrip>;
export type DeliveryView = ToJSON<SyncedDelivery>;
export type ZooView = ToJSON<ZooState>;
export type MapZooView = ToJSON<MapZoo>;
export type PersonView = ToJSON<SyncedPerson>;

/** A zoo's state, with what the rules need of it made ready. */
export interface Estate {
  readonly zoo: ZooView;
  readonly terrain: Terrain;
  readonly animals: readonly AnimalView[];
  readonly levels: Levels;
  /** Empty for a visitor, who does not see the office. */
  readonly researched: readonly ProjectId[];
  /** The first for a visitor. */
  readonly rank: number;
}

/** An offer, with where it is sold. */
export interface Lot {
  readonly offer: OfferView;
  readonly seller: Point & { readonly id: string };
}

/** An offer that was looked up, as the map would sync it. */
export function lotOf({ id, price, expires_at, reserved_for, animal, seller }: OfferJson): Lot {
  return {
    offer: { id, price, expires_at, reserved_for: reserved_for ?? "", animal: cardOf(animal) },
    seller: { id: seller.id, ...seller.position },
  };
}

export function cardOf(animal: AnimalJson): CardView {
  return { ...animal, health: Math.round(animal.state.health), breeder_id: animal.breeder_id ?? "" };
}

export function genesOf(animal: Pick<AnimalView, "rarity" | "color_id" | "mutation_factor">): Genes {
  return { rarity: animal.rarity, colorId: animal.color_id, mutationFactor: animal.mutation_factor };
}

export function lookOf(card: CardView): Look {
  return { type: card.type, colorId: card.color_id, baby: card.stage === "baby" || card.stage === "egg" };
}

export function pedigreeOf(animal: AnimalView): Forebear[] {
  return Forebear.array().parse(JSON.parse(animal.pedigree));
}
