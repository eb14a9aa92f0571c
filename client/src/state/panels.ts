import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Search } from "../net/market.ts";

/** Panels that are each other's tabs, by the entry of the menu that leads to them. */
export const TABS = {
  animals: ["animals", "sales", "lab"],
  manage: ["upgrades", "research", "keepers", "visitors"],
  goals: ["goals", "album", "bestiary", "ranking"],
  contracts: ["contracts", "reserves", "renown"],
  map: ["market", "wanted", "prices"],
} as const;
export type Tab = (typeof TABS)[keyof typeof TABS][number];

export const ANIMAL_PAGES = ["care", "family", "nature"] as const;
export type AnimalPage = (typeof ANIMAL_PAGES)[number];

/** What the form of a wanted order starts with. */
export type WantedDraft = Pick<Search, "species" | "color_id" | "least_rarity">;

export interface RecordPanel {
  readonly kind: "record";
  readonly animalId: string;
  /** By id. A record has none, so these are the ones that were known where it was opened. */
  readonly names: Readonly<Record<string, string>>;
  readonly from: Panel | undefined;
}

export type Panel =
  | { readonly kind: Tab | "build" | "settings" | "residents" | "wildlife" | "clashes" | "news" }
  | { readonly kind: "bestiary"; readonly species: SpeciesId }
  | { readonly kind: "animal"; readonly animalId: string; readonly page?: AnimalPage }
  | { readonly kind: "wanted"; readonly draft: WantedDraft }
  | { readonly kind: "offer"; readonly offerId: string }
  | { readonly kind: "contract"; readonly contractId: string }
  | RecordPanel;

/** The entry of the menu that leads to a panel, if one does. */
export function entryOf({ kind }: Panel): keyof typeof TABS | undefined {
  if (kind === "contract") return "contracts";
  return (Object.keys(TABS) as (keyof typeof TABS)[]).find((entry) => TABS[entry].some((tab) => tab === kind));
}
