import { obstacleBetween } from "@builazoo/shared/rules/animals/breeding";
import { derived } from "@builazoo/shared/rules/derived";
import { suits } from "@builazoo/shared/rules/land/housing";
import { type Ground, groundAt, type Pen } from "@builazoo/shared/rules/land/terrain";
import { mateOf } from "../systems/births.ts";
import type { Resident, Zoo } from "../zoo.ts";
import { isFull } from "./capacity.ts";
import type { Floor } from "./floor.ts";

const byIdAmong = derived((animals: readonly Resident[]) => new Map(animals.map((animal) => [animal.id, animal])));

/** A quick first sieve. `companionOf` has the last word. */
export function mayWantCompany({ age, adultAge, restedAt, partnerId, isBarred }: Resident): boolean {
  return age < adultAge || (partnerId !== null && !isBarred && age >= restedAt);
}

/** The one whose side it seeks: a baby's parent, or its partner when the two can have a baby. It must be lifted. */
export function companionOf(zoo: Zoo, animal: Resident, here: Ground, floor: Floor): Resident | undefined {
  return (animal.age < animal.adultAge ? parentOf : suitorOf)(zoo, animal, here, floor);
}

function parentOf(zoo: Zoo, baby: Resident, here: Ground, floor: Floor): Resident | undefined {
  for (const { line, id } of baby.pedigree) {
    const parent = line === "a" || line === "b" ? penmate(zoo, id, here, floor) : undefined;
    if (parent) return parent;
  }
  return undefined;
}

/** A pair with no room for a baby would court for ever, so it does not begin. */
function suitorOf(zoo: Zoo, animal: Resident, here: Ground, floor: Floor): Resident | undefined {
  const hasRoom = (pen: Pen): boolean =>
    floor.headsIn(pen) + Number(pen === here.pen) < pen.capacity && suits(pen, animal);
  if (!here.pen || !(hasRoom(here.pen) || floor.terrain.pens.some(hasRoom))) return undefined;
  const partner = penmate(zoo, animal.partnerId ?? "", here, floor);
  if (!partner || !mayWantCompany(partner) || isFull(zoo)) return undefined;
  return obstacleBetween(mateOf(animal), mateOf(partner)) ? undefined : partner;
}

function penmate(zoo: Zoo, id: string, { pen }: Ground, { terrain }: Floor): Resident | undefined {
  const other = byIdAmong(zoo.animals).get(id);
  return other?.place === "pen" && groundAt(terrain, other.x, other.y)?.pen === pen ? other : undefined;
}
