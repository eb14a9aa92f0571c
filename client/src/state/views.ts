import type { Levels } from "@builazoo/shared/catalog/facilities";
import type { ProjectId } from "@builazoo/shared/catalog/research";
import type {
  AnimalCard,
  MapZoo,
  SyncedAnimal,
  SyncedOffer,
  SyncedPerson,
  SyncedTrip,
  ZooState,
} from "@builazoo/shared/protocol/synced";
import { Forebear } from "@builazoo/shared/rules/animal";
import type { Terrain } from "@builazoo/shared/rules/terrain";
import type { ToJSON } from "@colyseus/schema";
import type { Look } from "../art/animals/sprites.ts";

// The synced schemas as plain data, which is how the scenes and the panels see them.

export type CardView = ToJSON<AnimalCard>;
export type AnimalView = ToJSON<SyncedAnimal>;
export type OfferView = ToJSON<SyncedOffer>;
export type TripView = ToJSON<SyncedTrip>;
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
}

export function lookOf(card: CardView): Look {
  return { type: card.type, colorId: card.color_id, baby: card.stage === "baby" || card.stage === "egg" };
}

export function pedigreeOf(animal: AnimalView): Forebear[] {
  return Forebear.array().parse(JSON.parse(animal.pedigree));
}
