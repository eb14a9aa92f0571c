import { z } from "zod";
import { BIOMES } from "../../catalog/biomes.ts";
import type { SpeciesId } from "../../catalog/species.ts";
import { GOING_PRICE, VALUE } from "../../economy.ts";
import { type Animal, type Rarity, type Stage, stageOf } from "../animals/animal.ts";
import { baseValue, marketValue } from "../animals/worth.ts";
import { median, type Sale } from "./prices.ts";

// A variant is a species in one colour. An animal's going price is its value, plus a premium by its stars if its variant
// is scarce, moved half way to what such animals have lately fetched.

const FEWEST_TO_GO_BY = 3;

/** All that a variant's going prices depend on. */
export const Demand = z.object({
  alive: z.int().describe("How many of the variant there are, eggs included"),
  level: z.number().describe("What it has lately fetched, as a share of value and premium"),
});
export type Demand = z.infer<typeof Demand>;

export interface Valued {
  readonly rarity: Rarity;
  readonly value: number;
}

/** An animal, and the market for its variant. */
export interface Goods {
  readonly animal: Valued & { readonly stage: Stage };
  readonly demand: Demand;
}

export function goingPrice(animal: Valued, { alive, level }: Demand): number {
  return Math.round((withPremium(animal, alive) * (1 + level)) / 2);
}

/** A mature animal in full health, which is the one meant where only a variant and stars are given. */
export function typical(rarity: Rarity): Valued {
  return { rarity, value: Math.round(baseValue(rarity) * VALUE.fullHealthFactor) };
}

/** What an order should offer: the price of the cheapest animal that would do. `demands` is by colour. */
export function goingBid(demands: readonly Demand[], colorId: number | null | undefined, leastRarity: Rarity): number {
  const accepted = demands.filter((_, id) => id === (colorId ?? id));
  return Math.min(...accepted.map((demand) => goingPrice(typical(leastRarity), demand)));
}

export function isScarce({ alive }: Pick<Demand, "alive">): boolean {
  return alive < GOING_PRICE.premiums.length;
}

function withPremium({ rarity, value }: Valued, alive: number): number {
  return value + baseValue(rarity) * (GOING_PRICE.premiums[alive] ?? 0);
}

export interface Headcount {
  readonly species: SpeciesId;
  readonly color_id: number;
  readonly count: number;
}

/** The going prices of a world, from its census and its recent sales. */
export class GoingPrices {
  private readonly demandsBySpecies = new Map<SpeciesId, readonly Demand[]>();

  constructor(
    readonly census: readonly Headcount[],
    private readonly recent: readonly Sale[],
  ) {}

  of(animal: Animal): number {
    const goods = this.goodsOf(animal);
    return goingPrice(goods.animal, goods.demand);
  }

  goodsOf(animal: Animal): Goods {
    return {
      animal: { rarity: animal.rarity, value: marketValue(animal), stage: stageOf(animal) },
      demand: this.demandFor(animal.type, animal.colorId),
    };
  }

  /** For any colour, it is the cheapest. */
  ofVariant(species: SpeciesId, colorId: number | null | undefined, rarity: Rarity): number {
    return goingBid(this.demandsFor(species), colorId, rarity);
  }

  demandFor(species: SpeciesId, colorId: number): Demand {
    const demand = this.demandsFor(species)[colorId];
    if (!demand) throw new RangeError(`There is no colour ${colorId}`);
    return demand;
  }

  /** By colour. A variant with too few sales of its own goes by those of its species. */
  demandsFor(species: SpeciesId): readonly Demand[] {
    const known = this.demandsBySpecies.get(species);
    if (known) return known;
    const ofSpecies = this.levelOf(species);
    const demands = BIOMES.map(({ id }) => ({
      alive: this.countOf(species, id),
      level: this.levelAmong(this.salesOf(species).filter(({ color_id }) => color_id === id)) ?? ofSpecies,
    }));
    this.demandsBySpecies.set(species, demands);
    return demands;
  }

  levelOf(species: SpeciesId): number {
    return this.levelAmong(this.salesOf(species)) ?? 1;
  }

  private salesOf(species: SpeciesId): Sale[] {
    return this.recent.filter((sale) => sale.species === species);
  }

  private countOf(species: SpeciesId, colorId: number): number {
    return this.census.find((variant) => variant.species === species && variant.color_id === colorId)?.count ?? 0;
  }

  private levelAmong(sales: readonly Sale[]): number | undefined {
    if (sales.length < FEWEST_TO_GO_BY) return undefined;
    const shares = sales.map((sale) => sale.price / withPremium(sale, this.countOf(sale.species, sale.color_id)));
    return Math.min(GOING_PRICE.level.most, Math.max(GOING_PRICE.level.least, median(shares)));
  }
}
