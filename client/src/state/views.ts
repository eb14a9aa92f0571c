import type {
  AnimalCard,
  MapZoo,
  SyncedAnimal,
  SyncedOffer,
  SyncedTrip,
  ZooState,
} from "@builazoo/shared/protocol/synced";
import type { ToJSON } from "@colyseus/schema";
import type { Look } from "../art/animals/sprites.ts";

// The synced schemas as plain data, which is how the scenes and the panels see them.

export type CardView = ToJSON<AnimalCard>;
export type AnimalView = ToJSON<SyncedAnimal>;
export type OfferView = ToJSON<SyncedOffer>;
export type TripView = ToJSON<SyncedTrip>;
export type ZooView = ToJSON<ZooState>;
export type MapZooView = ToJSON<MapZoo>;

export function lookOf(card: CardView): Look {
  return { type: card.type, colorId: card.color_id, baby: card.stage === "baby" || card.stage === "egg" };
}
