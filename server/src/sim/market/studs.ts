import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { restTicks } from "@builazoo/shared/rules/animals/breeding";
import { bestPenFor, hasPlaceForBaby, vacanciesIn } from "@builazoo/shared/rules/land/housing";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { hasNurseryPlace } from "../animals/capacity.ts";
import { admit, putInNursery, putInPen } from "../animals/placement.ts";
import { babyOf, noteBirth } from "../systems/births.ts";
import type { Resident, Zoo } from "../zoo.ts";

/** Judged before the baby is drawn, or a refusal would be a way to choose its colour. */
export function hasPlaceForYoungOf(zoo: Zoo, mate: Animal, stud: Animal): boolean {
  return hasNurseryPlace(zoo) || hasPlaceForBaby(vacanciesIn(terrainOf(zoo.plot), zoo.animals), mate, stud);
}

export function bearFromStud(zoo: Zoo, mate: Resident, stud: Animal): { baby: Resident; event: ZooEvent } {
  const newborn = babyOf(zoo, mate, stud);
  const pen = bestPenFor(terrainOf(zoo.plot), newborn, zoo.animals);
  const baby = admit(zoo, newborn);
  if (pen) putInPen(zoo, baby, pen);
  else if (hasNurseryPlace(zoo)) putInNursery(zoo, baby);
  return { baby, event: noteBirth(zoo, baby, [mate]) };
}

/** Another zoo has hired the stud, and the ledger has put its fee in the purse. The animal may have left since. */
export function collectStudFee(zoo: Zoo, studId: string, proceeds: number): void {
  const stud = zoo.animals.find(({ id }) => id === studId);
  if (stud) stud.restedAt = stud.age + restTicks(stud.rarity);
  zoo.coins += proceeds;
}
