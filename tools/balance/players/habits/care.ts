import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { SPECIES } from "@builazoo/shared/catalog/species";
import { KEEPER_PAY } from "@builazoo/shared/economy";
import { bestPenFor, hasRightCompany } from "@builazoo/shared/rules/land/housing";
import { nextPenSite } from "@builazoo/shared/rules/land/ready-pens";
import { terrainOf } from "@builazoo/shared/rules/land/terrain";
import { ownedBy, type Resident } from "../../../../server/src/sim/zoo.ts";
import { moveTo, priceOfPenFor } from "../pens.ts";
import type { Habit } from "../sitting.ts";
import { stockOf } from "../stock.ts";

const ANIMALS_PER_KEEPER = 30;
/** For what it will buy, hatch and breed. */
const PLACES_KEPT_FREE = 8;

export const care: Habit = async (sitting) => {
  for (const { id, place } of sitting.zoo.animals) {
    if (place === "shelter") await sitting.send({ type: "leave_shelter", animal_id: id });
  }
  const { animals, keepers } = sitting.zoo;
  if (keepers.length * ANIMALS_PER_KEEPER < animals.length && sitting.spareCoins >= KEEPER_PAY.hiring) {
    await sitting.send({ type: "hire_keeper" });
  }
};

/** Only animals in pens draw visitors and breed. A pen is built for a pair, and never for a spare animal. */
export const house: Habit = async (sitting) => {
  const { pairs, spare } = stockOf(sitting);
  for (const { id } of [...pairs, ...spare].filter(({ place }) => place === "reception")) {
    const { plot, animals } = sitting.zoo;
    const animal = animals.find((one) => one.id === id && one.place === "reception");
    if (!animal) continue;
    const isPaired =
      pairs.some((one) => one.id === id) && pairs.some((one) => one.id !== id && one.type === animal.type);
    const pen = bestPenFor(terrainOf(plot), animal, animals);
    if (pen) {
      const hasCompany = isPaired || isLoner(animal) || hasRightCompany(terrainOf(plot), pen, animal, animals);
      if (animal.isHeld && hasCompany) await moveTo(sitting, animal, pen.tiles);
    } else if (isPaired && priceOfPenFor(sitting, animal) <= sitting.spareCoins && nextPenSite(plot, animals)) {
      await sitting.send({ type: "build_pen", animal_id: id });
    }
  }
};

/** In a zoo that is nearly full, the cheapest of the most numerous species go: variety is what fills contracts. */
export const thinOut: Habit = async (sitting) => {
  while (ownedBy(sitting.zoo).length + PLACES_KEPT_FREE > gradeOf(sitting.zoo.levels, "plot").animals) {
    const { zoo, prices } = sitting;
    const { spare, pairs } = stockOf(sitting);
    const merit = (animal: Resident): number =>
      prices.of(animal) / zoo.animals.filter(({ type }) => type === animal.type).length;
    const [least] = (spare.length > 0 ? spare : pairs).toSorted((a, b) => merit(a) - merit(b));
    if (!least || !(await sitting.send({ type: "release_animal", animal_id: least.id }))) return;
  }
};

function isLoner({ type }: Resident): boolean {
  return SPECIES[type].socialNeed === "solitary";
}
