import { biomeNamed } from "@builazoo/shared/catalog/biomes";
import { ALL_SPECIES, nativesOf } from "@builazoo/shared/catalog/species";
import { lootRarityOdds } from "@builazoo/shared/rules/animals/loot";
import { grownPlot } from "@builazoo/shared/rules/land/layout";
import { nextPenSite, penDesignFor } from "@builazoo/shared/rules/land/ready-pens";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import { createEgg } from "../../server/src/sim/animals/loot.ts";
import { admit, putInPen } from "../../server/src/sim/animals/placement.ts";
import { applyCommand } from "../../server/src/sim/commands/apply.ts";
import { draw, pick } from "../../server/src/sim/dice.ts";
import { bareZoo } from "../../server/src/sim/founding.ts";
import { changePlot, layOutPen } from "../../server/src/sim/land/grounds.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";

const ANIMALS_PER_PEN = 5;
/** Few, so that a large zoo has large herds, which is where a search of all pairs would show. */
const SPECIES_KEPT = ALL_SPECIES.filter((_, index) => index % 15 === 0);
const WITHOUT_A_PEN = nativesOf(biomeNamed("ice_floe").id);
const WAITING_SHARE = 0.1;
const KEEPERS = 2;
const SEED = "5f0c6f1e-7a55-4c1b-9d53-0d4a7b6c9e21";

/**
 * A tended zoo whose owner has just left, with some animals at the reception that no pen suits.
 * Its adults court, but are barred, so that their number stays the same.
 */
export function benchZoo(animals: number): Zoo {
  const charter = { id: SEED, seed: SEED, position: { x: 0, y: 0 }, region: 0, worldTick: FIRST_TICK };
  const zoo = bareZoo({ ...charter, presentUntil: FIRST_TICK }, 1000);
  const pens = Math.floor((animals * (1 - WAITING_SHARE)) / ANIMALS_PER_PEN);
  const waiting = animals - pens * ANIMALS_PER_PEN;
  // Past 100 animals, this is more land than a player can buy.
  const size = pens <= 12 ? { width: 37, height: 29 } : { width: 46, height: 36 + 6 * Math.ceil((pens - 20) / 4) };
  changePlot(zoo, grownPlot(zoo.plot, size));

  for (let count = 0; count < pens; count++) {
    const species = pick(zoo.dice, SPECIES_KEPT);
    const site = nextPenSite(zoo.plot, zoo.animals);
    if (!site) throw new Error(`There is no room for pen ${count + 1}`);
    const pen = layOutPen(zoo, site, penDesignFor({ type: species.id, colorId: species.nativeBiome }));
    for (let member = 0; member < ANIMALS_PER_PEN; member++) {
      const egg = createEgg(zoo, species, draw(zoo.dice, lootRarityOdds("local")), species.nativeBiome);
      const animal = admit(zoo, { ...egg, incubation: 0, age: egg.adultAge });
      putInPen(zoo, animal, pen);
      animal.isBarred = true;
    }
  }
  for (let count = 0; count < waiting; count++) {
    const species = pick(zoo.dice, WITHOUT_A_PEN);
    const egg = createEgg(zoo, species, 1, species.nativeBiome);
    admit(zoo, { ...egg, incubation: 0, age: egg.adultAge });
  }
  for (let count = 0; count < KEEPERS; count++) applyCommand(zoo, { id: SEED, type: "hire_keeper" });
  return zoo;
}
