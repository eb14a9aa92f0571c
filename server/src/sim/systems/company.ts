import { isAdult } from "@builazoo/shared/rules/animals/animal";
import { COMPANY_RANGE, type Company, CROWD, LONELY_AFTER } from "@builazoo/shared/rules/animals/needs";
import { herdsOf, lineUp } from "../animals/herds.ts";
import type { Resident, Zoo } from "../zoo.ts";

/** An animal walks two or three tiles in this time, and takes a day to grow lonely. */
const TICKS_BETWEEN_COUNTS = 5;

export function keepCompany(zoo: Zoo): void {
  if (zoo.tick % TICKS_BETWEEN_COUNTS === 0) countCompany(zoo);
}

/** Finds the social animals that are alone, and the solitary ones that are crowded. */
export function countCompany(zoo: Zoo): void {
  for (const herd of herdsOf(zoo.animals)) {
    const members = lineUp(herd);
    const isSocial = herd.species.socialNeed === "social";
    for (let index = 0; index < members.length; index++) {
      const animal = members[index] as Resident;
      if (animal.place !== "pen") continue;
      if (isSocial) animal.isAlone = !hasNear(members, index, 1, false);
      else animal.isCrowded = hasNear(members, index, CROWD, true);
    }
  }
}

export function companyOf({ isAlone, aloneFor, isCrowded }: Resident): Company {
  if (isCrowded) return "crowded";
  return isAlone && aloneFor >= LONELY_AFTER ? "lonely" : "fine";
}

/** Neither an egg nor an animal in the shelter is anyone's congener. */
export function isAbout(animal: Resident): boolean {
  return animal.incubation === 0 && animal.place !== "shelter";
}

/** Looks west and then east along the line, no further than the range, and stops as soon as it has found enough. */
function hasNear(members: readonly Resident[], index: number, wanted: number, adultsOnly: boolean): boolean {
  const { x, y } = members[index] as Resident;
  let found = 0;
  for (let step = -1; step <= 1; step += 2) {
    for (let at = index + step; at >= 0 && at < members.length; at += step) {
      const other = members[at] as Resident;
      if (Math.abs(other.x - x) > COMPANY_RANGE) break;
      if (Math.abs(other.y - y) > COMPANY_RANGE || !isAbout(other) || (adultsOnly && !isAdult(other))) continue;
      if (++found === wanted) return true;
    }
  }
  return false;
}
