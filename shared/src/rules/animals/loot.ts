import { BIOMES, wheelDistance } from "../../catalog/biomes.ts";
import type { ProjectId } from "../../catalog/research.ts";
import { ALL_SPECIES, nativesOf, type Species } from "../../catalog/species.ts";
import { EGG_COSTS, LAB_ODDS } from "../../economy.ts";
import { type Odds, oddsOf } from "../odds.ts";
import { RARITIES, type Rarity } from "./animal.ts";

/** Fibonacci's numbers, the other way round. */
const LOOT_WEIGHTS: Readonly<Record<Rarity, number>> = { 1: 8, 2: 5, 3: 3, 4: 2, 5: 1 };

export const EGG_KINDS = ["local", "exotic", "rare"] as const;
export type EggKind = (typeof EGG_KINDS)[number];

interface EggTier {
  readonly price: number;
  /** How many of the lab's eggs it uses up. */
  readonly stock: number;
  readonly needs?: ProjectId;
  /** Whether its species is of a biome next to the zoo's region on the wheel, and not of the region itself. */
  readonly isExotic: boolean;
  readonly leastRarity: Rarity;
}

export const EGGS: Readonly<Record<EggKind, EggTier>> = {
  local: { ...EGG_COSTS.local, isExotic: false, leastRarity: 1 },
  exotic: { ...EGG_COSTS.exotic, needs: "exotic_eggs", isExotic: true, leastRarity: 1 },
  rare: { ...EGG_COSTS.rare, needs: "rare_eggs", isExotic: false, leastRarity: 3 },
};

export function lootRarityOdds(kind: EggKind): Odds<Rarity> {
  return oddsOf(RARITIES.map((rarity) => [rarity, rarity >= EGGS[kind].leastRarity ? LOOT_WEIGHTS[rarity] : 0]));
}

export function regionsNextTo(region: number): number[] {
  return BIOMES.filter(({ id }) => wheelDistance(id, region) === 1).map(({ id }) => id);
}

export function lootSpeciesOdds(kind: EggKind, region: number): Odds<Species> {
  if (EGGS[kind].isExotic)
    return oddsOf(
      regionsNextTo(region)
        .flatMap(nativesOf)
        .map((species) => [species, 1]),
    );
  const natives = nativesOf(region).length;
  const shareOf = ({ nativeBiome }: Species): number =>
    nativeBiome === region ? LAB_ODDS.native / natives : (1 - LAB_ODDS.native) / (ALL_SPECIES.length - natives);
  return oddsOf(ALL_SPECIES.map((species) => [species, shareOf(species)]));
}

/** The zoo's signature colour, or else the species' natural coat. Every other colour has to be bought or bred. */
export function lootColorOdds({ nativeBiome }: Species, signatureColorId: number): Odds<number> {
  return oddsOf([
    [signatureColorId, LAB_ODDS.signature],
    [nativeBiome, 1 - LAB_ODDS.signature],
  ]);
}
