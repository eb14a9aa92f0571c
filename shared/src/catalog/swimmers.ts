import type { SpeciesId } from "./species.ts";

/** What the species that like water do in a pond. A swimmer sinks to its shoulders, and a wader to its knees. */
export const WAYS_IN_WATER: Readonly<Partial<Record<SpeciesId, "swims" | "wades">>> = {
  beaver: "swims",
  brown_bear: "swims",
  capybara: "swims",
  crocodile: "swims",
  frog: "swims",
  gull: "swims",
  hippopotamus: "swims",
  iguana: "swims",
  octopus: "swims",
  otter: "swims",
  pelican: "swims",
  penguin: "swims",
  polar_bear: "swims",
  puffin: "swims",
  sea_turtle: "swims",
  seal: "swims",
  tiger: "swims",
  walrus: "swims",

  crab: "wades",
  elephant: "wades",
  flamingo: "wades",
  heron: "wades",
  lobster: "wades",
  moose: "wades",
  rhinoceros: "wades",
  stork: "wades",
};
