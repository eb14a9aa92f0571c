import type { SpeciesId } from "./species.ts";

/** The species that swim or wade, with how many pixels of an adult are then under water. The others keep out of ponds. */
export const DRAUGHTS: Readonly<Partial<Record<SpeciesId, number>>> = {
  beaver: 5,
  brown_bear: 11,
  capybara: 9,
  crab: 3,
  crocodile: 5,
  elephant: 9,
  flamingo: 6,
  frog: 4,
  gull: 7,
  heron: 6,
  hippopotamus: 10,
  iguana: 3,
  lobster: 3,
  moose: 12,
  octopus: 5,
  otter: 8,
  pelican: 9,
  penguin: 10,
  polar_bear: 11,
  puffin: 7,
  rhinoceros: 7,
  sea_turtle: 4,
  seal: 5,
  stork: 6,
  tiger: 11,
  walrus: 7,
};

const SWIMMERS: ReadonlySet<string> = new Set(Object.keys(DRAUGHTS));

export function likesWater(type: SpeciesId): boolean {
  return SWIMMERS.has(type);
}
