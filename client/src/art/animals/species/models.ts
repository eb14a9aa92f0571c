import { SPECIES_IDS, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { Model } from "../rig/model.ts";
import * as cats from "./cats.ts";

const DRAWN: Partial<Record<SpeciesId, Model>> = cats;

/** A species without a model of its own borrows the lynx's. */
export const MODELS = Object.fromEntries(SPECIES_IDS.map((id) => [id, DRAWN[id] ?? cats.lynx])) as Readonly<
  Record<SpeciesId, Model>
>;
