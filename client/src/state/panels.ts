/** Panels that are each other's tabs, by the entry of the menu that opens them. */
export const TABS = {
  animals: ["animals", "sales", "lab"],
  manage: ["upgrades", "research", "keepers", "visitors"],
  goals: ["goals", "album", "ranking"],
} as const;
export type Tab = (typeof TABS)[keyof typeof TABS][number];

export const ANIMAL_PAGES = ["care", "family"] as const;
export type AnimalPage = (typeof ANIMAL_PAGES)[number];

export type Panel =
  | { readonly kind: Tab | "build" | "settings" | "residents" }
  | { readonly kind: "animal"; readonly animalId: string; readonly page?: AnimalPage };
