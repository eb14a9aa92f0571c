import { SPECIES, type Species, type SpeciesId } from "@builazoo/shared/catalog/species";
import { derived } from "@builazoo/shared/rules/derived";
import type { Resident } from "./zoo.ts";

/** A zoo's animals of one species. Kept in order from west to east, an animal's neighbours are next to it in the list. */
export interface Herd {
  readonly species: Species;
  readonly members: Resident[];
}

export const herdsOf = derived((animals: readonly Resident[]): Herd[] => {
  const herds = new Map<SpeciesId, Herd>();
  for (const animal of animals) {
    const herd = herds.get(animal.type) ?? { species: SPECIES[animal.type], members: [] };
    herds.set(animal.type, herd);
    herd.members.push(animal);
  }
  for (const { members } of herds.values()) members.sort((a, b) => (isWestOf(a, b) ? -1 : 1));
  return [...herds.values()];
});

/** An insertion sort, which takes one pass when few have moved. */
export function lineUp({ members }: Herd): void {
  for (let next = 1; next < members.length; next++) {
    const animal = members[next] as Resident;
    let place = next;
    for (; place > 0 && isWestOf(animal, members[place - 1] as Resident); place--) {
      members[place] = members[place - 1] as Resident;
    }
    members[place] = animal;
  }
}

/** Ties are broken by id, so the order does not depend on where they stood before the zoo was saved. */
function isWestOf(a: Resident, b: Resident): boolean {
  if (a.x !== b.x) return a.x < b.x;
  return a.y !== b.y ? a.y < b.y : a.id < b.id;
}
