import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { areKin, COURTSHIP, ownObstacle } from "@builazoo/shared/rules/animals/breeding";
import { roomsOf, suits } from "@builazoo/shared/rules/land/housing";
import { tilesApart } from "@builazoo/shared/rules/land/plot";
import { breedOf } from "../../../state/condition.ts";
import { type AnimalView, type Estate, pedigreeOf } from "../../../state/views.ts";

/**
 * Whom each courting animal courts, by id. They are those that may have a baby now: a fixed pair anywhere in its pen, and
 * any other two while they stand side by side in one that has room.
 */
export function couplesIn({ animals, terrain, levels }: Estate): Map<string, AnimalView> {
  const couples = new Map<string, AnimalView>();
  if (animals.length >= gradeOf(levels, "plot").animals) return couples;
  const rooms = roomsOf(terrain, animals);
  const vacant = rooms.filter(({ pen, dwellers }) => dwellers.length < pen.capacity).map(({ pen }) => pen);
  for (const { pen, dwellers } of rooms) {
    const hasRoom = (animal: AnimalView): boolean =>
      vacant.includes(pen) || (animal.partner_id !== "" && vacant.some((other) => suits(other, breedOf(animal))));
    const willing = dwellers.filter((each) => isWilling(each) && hasRoom(each));
    for (const one of willing) {
      const other = !couples.has(one.id) && willing.find((other) => !couples.has(other.id) && courts(one, other));
      if (other) couples.set(one.id, other).set(other.id, one);
    }
  }
  return couples;
}

export function areSideBySide(a: AnimalView, b: AnimalView): boolean {
  return tilesApart(a, b) < COURTSHIP.under && a.activity === "idle" && b.activity === "idle";
}

function isWilling({ stage, is_barred, rested_at, foe_id }: AnimalView): boolean {
  return !foe_id && !ownObstacle({ stage, isBarred: is_barred, isResting: rested_at > 0 });
}

function courts(a: AnimalView, b: AnimalView): boolean {
  if (a === b || a.type !== b.type) return false;
  if (a.partner_id || b.partner_id) return a.partner_id === b.id;
  return areSideBySide(a, b) && !areKin({ id: a.id, pedigree: pedigreeOf(a) }, { id: b.id, pedigree: pedigreeOf(b) });
}
