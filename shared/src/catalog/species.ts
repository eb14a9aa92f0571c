import { BIOMES, type BiomeKey } from "./biomes.ts";
import { type Cry, type Size, type SocialNeed, SPECIES_BY_BIOME, type SpeciesRow } from "./species-table.ts";

export type SpeciesId = { [Key in BiomeKey]: keyof (typeof SPECIES_BY_BIOME)[Key] }[BiomeKey];

export interface Species {
  readonly id: SpeciesId;
  readonly name: { readonly en: string; readonly fr: string };
  /** Also the `color_id` that is drawn as its natural coat. */
  readonly nativeBiome: number;
  readonly idealTemperature: number;
  readonly socialNeed: SocialNeed;
  readonly lifespanDays: number;
  readonly size: Size;
  readonly cry: Cry;
}

export const ALL_SPECIES: readonly Species[] = BIOMES.flatMap((biome) =>
  Object.entries<SpeciesRow>(SPECIES_BY_BIOME[biome.key]).map(
    ([id, [en, fr, socialNeed, lifespanDays, size, cry]]): Species => ({
      id: id as SpeciesId,
      name: { en, fr },
      nativeBiome: biome.id,
      idealTemperature: biome.temperature,
      socialNeed,
      lifespanDays,
      size,
      cry,
    }),
  ),
);

export const SPECIES_IDS: readonly SpeciesId[] = ALL_SPECIES.map((species) => species.id);

export const SPECIES = Object.fromEntries(ALL_SPECIES.map((species) => [species.id, species])) as Readonly<
  Record<SpeciesId, Species>
>;

export function nativesOf(biomeId: number): Species[] {
  return ALL_SPECIES.filter((species) => species.nativeBiome === biomeId);
}
