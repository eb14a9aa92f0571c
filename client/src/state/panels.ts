import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Address } from "@builazoo/shared/protocol/answers";
import type { Search } from "../net/market.ts";
import type { DecorPanel } from "./decor-panels.ts";

/** Panels that are each other's tabs, by the entry of the menu that leads to them. */
export const TABS = {
  animals: ["animals", "desk", "sales", "lab"],
  manage: ["upgrades", "research", "keepers", "visitors"],
  goals: ["goals", "album", "bestiary", "ranking"],
  contracts: ["contracts", "reserves", "renown"],
  map: ["market", "auctions", "wanted", "prices"],
  friends: ["friends", "studbook", "proposals"],
} as const;
export type Tab = (typeof TABS)[keyof typeof TABS][number];

export const ANIMAL_PAGES = ["care", "family", "nature", "trade"] as const;
export type AnimalPage = (typeof ANIMAL_PAGES)[number];

export const DESK_PAGES = ["pairs", "planner", "orders", "memorial"] as const;
export type DeskPage = (typeof DESK_PAGES)[number];

/** What the form of a wanted order starts with. */
export type WantedDraft = Pick<Search, "species" | "color_id" | "least_rarity">;

export interface RecordPanel {
  readonly kind: "record";
  readonly animalId: string;
  /** By id. A record has none, so these are the ones that were known where it was opened. */
  readonly names: Readonly<Record<string, string>>;
}

/** What the form of a proposal starts with. Negative coins are asked for. */
export interface ProposalDraft {
  readonly zoo: Address;
  readonly giveAnimalId?: string | undefined;
  readonly takeAnimalId?: string | undefined;
  readonly coins?: number;
  readonly counters?: string;
}

/** One that opens over another, to which it leads back. */
export type Detail = (
  | RecordPanel
  | { readonly kind: "offer"; readonly offerId: string }
  | { readonly kind: "entry"; readonly animalId: string; readonly mateId?: string | undefined }
  | { readonly kind: "propose"; readonly draft: ProposalDraft }
  | { readonly kind: "proposal"; readonly proposalId: string }
  | { readonly kind: "auction"; readonly auctionId: string }
  | { readonly kind: "zoo"; readonly zooId: string }
) & { readonly from?: Panel | undefined };

export type Panel =
  | { readonly kind: Tab | "build" | "settings" | "residents" | "wildlife" | "clashes" | "news" }
  | { readonly kind: "bestiary"; readonly species: SpeciesId }
  | { readonly kind: "animal"; readonly animalId: string; readonly page?: AnimalPage }
  | { readonly kind: "desk"; readonly page: DeskPage }
  | { readonly kind: "wanted"; readonly draft: WantedDraft }
  | { readonly kind: "contract"; readonly contractId: string }
  | DecorPanel
  | Detail;

export function earlierPanelOf(panel: Panel): Panel | undefined {
  return "from" in panel ? panel.from : undefined;
}

/** The entry of the menu that leads to a panel, if one does. */
export function entryOf({ kind }: Panel): Exclude<keyof typeof TABS, "friends"> | undefined {
  if (kind === "contract") return "contracts";
  const group = (Object.keys(TABS) as (keyof typeof TABS)[]).find((name) => TABS[name].some((tab) => tab === kind));
  return group === "friends" ? "map" : group;
}
