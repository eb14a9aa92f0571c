import { SPECIES, type SpeciesId } from "@builazoo/shared/catalog/species";
import type { Size } from "@builazoo/shared/catalog/species-table";
import { BRAY, CALLS, WAIL } from "./calls.ts";
import { type Phrase, repeated, type Variation, varied } from "./phrase.ts";

export interface CryOptions {
  readonly isBaby: boolean;
  readonly isDistant: boolean;
}

/** How each species says its kind of call. Pitch and length are factors. */
const ACCENTS: Record<SpeciesId, readonly [pitch: number, length: number, repeats: number]> = {
  kangaroo: [1.45, 0.7, 3],
  emu: [1, 1, 4],
  dingo: [1.25, 0.5, 2],
  koala: [0.8, 1.7, 3],
  frilled_lizard: [1.1, 0.4, 2],
  camel: [0.85, 0.85, 1],
  fennec: [1.9, 0.6, 4],
  meerkat: [0.7, 0.9, 5],
  oryx: [0.7, 0.65, 1],
  cobra: [0.9, 1.5, 1],
  lion: [0.9, 1.2, 1],
  elephant: [1, 1, 1],
  giraffe: [0.75, 3.2, 1],
  zebra: [1.15, 0.42, 3],
  rhinoceros: [0.7, 1.6, 2],
  bison: [0.68, 1.05, 1],
  wild_horse: [1, 1, 1],
  saiga: [0.85, 0.5, 2],
  eagle: [1.2, 1.4, 1],
  marmot: [1.15, 0.7, 2],
  rabbit: [1.05, 0.8, 2],
  hedgehog: [0.85, 0.55, 4],
  sheep: [1, 1.15, 1],
  donkey: [1, 1, 2],
  stork: [0.85, 0.8, 10],
  fox: [1.4, 1.2, 2],
  deer: [1.45, 1.05, 1],
  boar: [1.15, 0.85, 4],
  squirrel: [1.15, 0.65, 7],
  owl: [1, 1, 1],
  tiger: [1.1, 0.8, 1],
  gorilla: [1.25, 1.15, 5],
  toucan: [2.1, 0.8, 3],
  sloth: [0.7, 4.5, 1],
  peacock: [1, 1, 2],
  crocodile: [0.72, 1.25, 1],
  hippopotamus: [0.8, 0.25, 4],
  capybara: [0.7, 0.55, 4],
  frog: [1.15, 0.9, 2],
  heron: [0.8, 1.5, 1],
  sea_turtle: [0.4, 1.1, 1],
  octopus: [1, 1, 2],
  crab: [1.45, 0.85, 4],
  pelican: [0.6, 1.3, 2],
  iguana: [0.75, 0.3, 3],
  seal: [0.7, 1.45, 3],
  puffin: [1.9, 0.6, 2],
  otter: [1.15, 1, 3],
  gull: [0.85, 0.42, 4],
  lobster: [1.05, 1.7, 3],
  penguin: [1.15, 0.8, 4],
  polar_bear: [0.85, 1.05, 1],
  walrus: [0.62, 0.5, 2],
  arctic_fox: [1.65, 0.8, 3],
  snowy_owl: [0.8, 0.7, 2],
  wolf: [0.95, 1.1, 1],
  moose: [1.15, 0.6, 2],
  brown_bear: [1, 1.4, 1],
  lynx: [2.4, 0.95, 1],
  beaver: [0.45, 2.2, 2],
  panda: [1.3, 0.7, 1],
  red_panda: [0.9, 1.5, 3],
  ibex: [0.9, 1.6, 1],
  snow_leopard: [1.45, 0.7, 1],
  yak: [0.9, 2, 1],
  highland_cow: [1.05, 1.3, 1],
  badger: [1.55, 0.35, 3],
  pheasant: [0.68, 0.32, 2],
  stoat: [1.3, 1, 3],
  adder: [1.2, 0.95, 1],
  flamingo: [1.35, 0.65, 3],
  llama: [1.15, 0.42, 2],
  chinchilla: [1.3, 0.65, 5],
  armadillo: [1.9, 0.55, 4],
  condor: [0.55, 0.7, 2],
};

/** Calls too well known to pass for a variation of their kind. */
const OWN_CALLS: Partial<Record<SpeciesId, Phrase>> = { donkey: BRAY, peacock: WAIL };

/** A larger throat resonates lower. */
const THROATS: Record<Size, number> = { small: 1.15, medium: 1, large: 0.92 };
const PAUSE_SECONDS = 0.07;
const BABY: Variation = { pitch: 1.33, length: 0.7, formants: 1.33, level: 0.8 };
const DISTANT: Variation = { level: 0.28 };

export function cryOf(species: SpeciesId, { isBaby, isDistant }: CryOptions): Phrase {
  const { cry, size } = SPECIES[species];
  const [pitch, length, repeats] = ACCENTS[species];
  const call = repeated(OWN_CALLS[species] ?? CALLS[cry], repeats, PAUSE_SECONDS);
  // Formants follow the pitch part of the way, so that a high voice does not slip out of them.
  const adult = varied(call, { pitch, length, formants: THROATS[size] * Math.sqrt(pitch) });
  const near = isBaby ? varied(adult, BABY) : adult;
  return isDistant ? varied(near, DISTANT) : near;
}
