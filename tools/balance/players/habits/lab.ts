import type { Animal } from "@builazoo/shared/rules/animals/animal";
import {
  EGG_KINDS,
  EGGS,
  type EggKind,
  lootColorOdds,
  lootRarityOdds,
  lootSpeciesOdds,
} from "@builazoo/shared/rules/animals/loot";
import { goingPrice, typical } from "@builazoo/shared/rules/market/going-price";
import { hasColor, meets } from "../matches.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { aimsOf, worthOf } from "../stock.ts";
import { STUD_BUDGET } from "./breeding.ts";
import { contractsToBuyFor } from "./contracts.ts";

/** What it gives for one of a species of which it has no pair. A hermit has no other way to one. */
const NEW_LINE = { trader: 60, hermit: 150 };

type Hatchling = Pick<Animal, "type" | "colorId" | "rarity">;

/** Buys the kind of egg that gains it most for the stock that it uses, by the odds that the lab shows. */
export const hatch: Habit = async (sitting) => {
  while (sitting.zoo.lab.eggs > 0) {
    const [best] = EGG_KINDS.filter((kind) => [undefined, ...sitting.zoo.researched].includes(EGGS[kind].needs))
      .map((kind) => ({
        kind,
        ...EGGS[kind],
        gain: (meanWorthOf(kind, sitting) - EGGS[kind].price) / EGGS[kind].stock,
      }))
      .sort((a, b) => b.gain - a.gain);
    if (!best || best.gain <= 0 || best.stock > sitting.zoo.lab.eggs || best.price > sitting.spareCoins) return;
    if (!(await sitting.send({ type: "buy_egg", kind: best.kind }))) return;
  }
};

function meanWorthOf(kind: EggKind, sitting: Sitting): number {
  const { region, signatureColorId } = sitting.zoo;
  const worth = appraiser(sitting);
  let mean = 0;
  for (const { outcome: species, chance } of lootSpeciesOdds(kind, region)) {
    for (const color of lootColorOdds(species, signatureColorId)) {
      for (const stars of lootRarityOdds(kind)) {
        mean +=
          chance *
          color.chance *
          stars.chance *
          worth({ type: species.id, colorId: color.outcome, rarity: stars.outcome });
      }
    }
  }
  return mean;
}

/** The best use that it has for a hatchling: to deliver, to breed from, or to sell. */
function appraiser(sitting: Sitting): (hatchling: Hatchling) => number {
  const { zoo, prices, player } = sitting;
  const [contracts, aims] = [contractsToBuyFor(sitting), aimsOf(sitting)];
  return (hatchling) => {
    const { type, colorId, rarity } = hatchling;
    const herd = zoo.animals.filter((animal) => animal.type === type);
    const isStud = aims.some(
      (aim) =>
        aim.species === type &&
        (rarity >= aim.least_rarity - 1 || (hasColor(aim, hatchling) && !herd.some((animal) => hasColor(aim, animal)))),
    );
    return Math.max(
      ...contracts.filter((contract) => meets(contract, hatchling)).map((contract) => worthOf(contract, sitting)),
      isStud ? STUD_BUDGET : 0,
      herd.length < 2 ? NEW_LINE[player.deals ? "trader" : "hermit"] : 0,
      player.deals ? goingPrice(typical(rarity), prices.demandFor(type, colorId)) : 0,
    );
  };
}
