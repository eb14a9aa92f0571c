import { z } from "zod";
import { BIOMES } from "../../catalog/biomes.ts";
import { SPECIES_IDS, type SpeciesId } from "../../catalog/species.ts";
import { ColorId } from "./animal.ts";

/** The colours in which each species has ever lived in a zoo. It is replaced whole, and never changed in place. */
export const Album = z.partialRecord(z.enum(SPECIES_IDS), z.array(ColorId));
export type Album = Readonly<z.infer<typeof Album>>;

/** A variant is a species in a colour. */
export const ALL_VARIANTS: number = SPECIES_IDS.length * BIOMES.length;

export function hasVariant(album: Album, type: SpeciesId, colorId: number): boolean {
  return album[type]?.includes(colorId) ?? false;
}

export function withVariant(album: Album, type: SpeciesId, colorId: number): Album {
  return hasVariant(album, type, colorId) ? album : { ...album, [type]: [...(album[type] ?? []), colorId] };
}

export function countSpecies(album: Album): number {
  return Object.keys(album).length;
}

export function countVariants(album: Album): number {
  return Object.values(album).reduce((sum, colors) => sum + colors.length, 0);
}
