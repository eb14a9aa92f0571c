import { SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { derived } from "@builazoo/shared/rules/derived";
import type { Resident } from "../zoo.ts";

/** A zoo's animals of one species. */
export interface Herd {
  readonly species: Species;
  /** In the zoo's own order, which is saved with it. */
  readonly members: Resident[];
  /** In the order of the last `lineUp`, which is not saved: read it only through that. */
  readonly line: Resident[];
}

export const herdsOf = derived((animals: readonly Resident[]): Herd[] => {
  const herds = new Map<SpeciesId, Herd>();
  for (const animal of animals) {
    const herd = herds.get(animal.type) ?? { species: SPECIES[animal.type], members: [], line: [] };
    herds.set(animal.type, herd);
    herd.members.push(animal);
    herd.line.push(animal);
  }
  for (const { line } of herds.values()) line.sort((a, b) => (isWestOf(a, b) ? -1 : 1));
  return [...herds.values()];
});

/** From west to east, so that neighbours are next to each other. An insertion sort takes one pass when few have moved. */
export function lineUp({ line }: Herd): readonly Resident[] {
  for (let next = 1; next < line.length; next++) {
    const animal = line[next] as Resident;
    let place = next;
    for (; place > 0 && isWestOf(animal, line[place - 1] as Resident); place--) {
      line[place] = line[place - 1] as Resident;
    }
    line[place] = animal;
  }
  return line;
}

/** Ties are broken by id, so the order does not depend on where they stood before the zoo was saved. */
function isWestOf(a: Resident, b: Resident): boolean {
  if (a.x !== b.x) return a.x < b.x;
  return a.y !== b.y ? a.y < b.y : a.id < b.id;
}
