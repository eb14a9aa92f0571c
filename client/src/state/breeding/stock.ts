import type { AnimalJson } from "@builazoo/shared/protocol/answers";
import type { BreedingGoal } from "@builazoo/shared/protocol/desk";
import type { QuotedOffer } from "@builazoo/shared/protocol/market";
import type { StudbookEntry } from "@builazoo/shared/protocol/studbook";
import type { Forebear } from "@builazoo/shared/rules/animals/animal";
import { CHILDHOOD } from "@builazoo/shared/rules/animals/breeding";
import { type Aim, meetsAim, type Stock } from "@builazoo/shared/rules/planner/plan";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import type { Credentials } from "../../net/api.ts";
import { fetchStudbook } from "../../net/dealing.ts";
import { fetchOffers } from "../../net/market.ts";
import { type AnimalView, genesOf, pedigreeOf } from "../views.ts";

// The animals that a plan can start from.

/** What other zoos have of the goal's species. */
export interface Supply {
  readonly offers: readonly QuotedOffer[];
  readonly studs: readonly StudbookEntry[];
}

export const NO_SUPPLY: Supply = { offers: [], studs: [] };

export function aimOf({ color_id, least_rarity }: BreedingGoal): Aim {
  return { colorId: color_id, leastRarity: least_rarity };
}

/** One that the zoo has bred, which is what a breeding contract asks for. */
export function achieverOf(goal: BreedingGoal, animals: readonly AnimalView[], zooId: string): AnimalView | undefined {
  return animals.find(
    (animal) => animal.type === goal.species && animal.breeder_id === zooId && meetsAim(aimOf(goal), genesOf(animal)),
  );
}

/** A page of each search that matters, since a large world has more of a species than one page holds. */
export async function fetchSupply(credentials: Credentials, goal: BreedingGoal): Promise<Supply> {
  const { species, color_id, least_rarity } = goal;
  const colors = color_id === null ? [undefined] : [undefined, color_id];
  const stars = [...new Set([1, Math.max(1, least_rarity - 1)])];
  const searches = colors.flatMap((color_id) => stars.map((least_rarity) => ({ species, color_id, least_rarity })));
  const [offers, studs] = await Promise.all([
    Promise.all(searches.map((search) => fetchOffers(credentials, { ...search, sort: "cheapest" }))),
    Promise.all(colors.map((color_id) => fetchStudbook(credentials, { species, color_id, studs: true }))),
  ]);
  const once = <Item extends { readonly id: string }>(pages: readonly { items: readonly Item[] }[]): Item[] => [
    ...new Map(pages.flatMap(({ items }) => items).map((item) => [item.id, item])).values(),
  ];
  return { offers: once(offers), studs: once(studs) };
}

export function ownStock(animals: readonly AnimalView[], { species }: BreedingGoal, tick: number): Stock[] {
  return animals
    .filter(({ type, stage }) => type === species && stage !== "old")
    .map((animal) => {
      const grownAt = animal.stage === "egg" ? Math.max(tick, animal.hatches_at) + CHILDHOOD : animal.adult_at;
      return {
        ...genesOf(animal),
        ...forebearsIn(pedigreeOf(animal)),
        id: animal.id,
        source: "own",
        readyIn: Math.max(0, grownAt - tick, animal.rested_at - tick),
        price: 0,
        partnerId: animal.partner_id || undefined,
      };
    });
}

/** Leaves out what the zoo could not have now: what is over its purse, or barred by probation. */
export function marketStock({ offers, studs }: Supply, zooId: string, coins: number, tick: number): Stock[] {
  const onSale = offers
    .filter(({ zoo_id, limit }) => zoo_id !== zooId && !limit)
    .map(({ animal, price }) => ({ animal, price, source: "offer" as const, restLeft: 0 }));
  const atStud = studs.flatMap(({ animal, stud_fee: price, rested_at }) =>
    price === null ? [] : { animal, price, source: "stud" as const, restLeft: rested_at - tick },
  );
  return [...onSale, ...atStud]
    .filter(({ animal, price }) => animal.stage !== "old" && price <= coins)
    .map(({ animal, price, source, restLeft }) => ({
      ...forebearsIn(animal.pedigree),
      ...{ id: animal.id, source, price, rarity: animal.rarity, colorId: animal.color_id },
      mutationFactor: animal.genetics.mutation_factor,
      readyIn: Math.max(restLeft, childhoodLeft(animal)),
    }));
}

function childhoodLeft({ stage, age_days }: AnimalJson): number {
  return stage === "egg" || stage === "baby" ? Math.max(0, CHILDHOOD - age_days * TICKS_PER_DAY) : 0;
}

function forebearsIn(pedigree: readonly Pick<Forebear, "id" | "line">[]): Pick<Stock, "parentIds" | "grandparentIds"> {
  const idsAt = (depth: number): string[] => pedigree.filter(({ line }) => line.length === depth).map(({ id }) => id);
  return { parentIds: idsAt(1), grandparentIds: idsAt(2) };
}
