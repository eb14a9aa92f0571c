import { BIOMES } from "../../catalog/biomes.ts";
import type { ProjectId } from "../../catalog/research.ts";
import { ALL_SPECIES, nativesOf, type Species } from "../../catalog/species.ts";
import { EGG_PRICES } from "../../economy.ts";
import { type Odds, oddsOf } from "../odds.ts";
import { RARITIES, type Rarity } from "./animal.ts";

/** Fibonacci's numbers, the other way round. */
const LOOT_WEIGHTS: Readonly<Record<Rarity, number>> = { 1: 8, 2: 5, 3: 3, 4: 2, 5: 1 };

export const EGG_KINDS = ["local", "exotic", "rare"] as const;
export type EggKind = (typeof EGG_KINDS)[number];

interface EggTier {
  readonly price: number;
  readonly needs?: ProjectId;
  /** The chances of a species of the zoo's region, and of its natural coat. */
  readonly native: number;
  readonly naturalCoat: number;
  readonly leastRarity: Rarity;
}

export const EGGS: Readonly<Record<EggKind, EggTier>> = {
  local: { price: EGG_PRICES.local, native: 0.75, naturalCoat: 0.85, leastRarity: 1 },
  exotic: { price: EGG_PRICES.exotic, needs: "exotic_eggs", native: 0, naturalCoat: 0.5, leastRarity: 1 },
  rare: { price: EGG_PRICES.rare, needs: "rare_eggs", native: 0.75, naturalCoat: 0.85, leastRarity: 3 },
};

export function lootRarityOdds(kind: EggKind): Odds<Rarity> {
  return oddsOf(RARITIES.map((rarity) => [rarity, rarity >= EGGS[kind].leastRarity ? LOOT_WEIGHTS[rarity] : 0]));
}

export function lootSpeciesOdds(kind: EggKind, region: number): Odds<Species> {
  const { native } = EGGS[kind];
  const natives = nativesOf(region).length;
  const shareOf = ({ nativeBiome }: Species): number =>
    nativeBiome === region ? native / natives : (1 - native) / (ALL_SPECIES.length - natives);
  return oddsOf(ALL_SPECIES.map((species) => [species, shareOf(species)]));
}

export function lootColorOdds(kind: EggKind, { nativeBiome }: Species): Odds<number> {
  const { naturalCoat } = EGGS[kind];
  return oddsOf(
    BIOMES.map(({ id }) => [id, id === nativeBiome ? naturalCoat : (1 - naturalCoat) / (BIOMES.length - 1)]),
  );
}
