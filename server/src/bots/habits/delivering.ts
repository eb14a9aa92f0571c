import { SPECIES } from "@builazoo/shared/catalog/species";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { isTruckFull } from "../../sim/deliveries/deliveries.ts";
import { cheapestFirst, expendable, wouldDeliver } from "../needs.ts";
import { isEndangered, stockOf } from "../stock.ts";
import type { Decision, Habit } from "../strategy.ts";
import { offTheStall } from "./selling.ts";

const MOST_STARS_FOR_THE_RESERVE = 2;

export const fillContracts: Habit = {
  times: 3,
  decide(situation) {
    const { zoo } = situation;
    if (isTruckFull(zoo)) return undefined;
    for (const contract of zoo.contracts) {
      const fits = (animal: Animal): boolean => wouldDeliver(contract, animal, situation);
      if (!zoo.animals.some(fits) || isEndangered(contract.species, situation)) continue;
      // What it has bred for a contract is the best of its line, and so looks like a parent to keep.
      const animal = (contract.kind === "breeding" ? zoo.animals : expendable(situation)).find(fits);
      if (!animal) continue;
      const reason = `${contract.city.name} pays ${contract.coins} for a ${contract.species}`;
      return { intention: { type: "fill_contract", contract_id: contract.id, animal_id: animal.id }, reason };
    }
    return undefined;
  },
};

export const helpTheReserve: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, reserveBiome } = situation;
    if (reserveBiome === undefined || isTruckFull(zoo)) return undefined;
    const wouldSend = (animal: Animal): boolean =>
      SPECIES[animal.type].nativeBiome === reserveBiome &&
      animal.rarity <= MOST_STARS_FOR_THE_RESERVE &&
      !unfitnessOf({ ...animal, stage: stageOf(animal) }) &&
      !isEndangered(animal.type, situation);
    const send = ({ id }: Animal): Decision => ({
      intention: { type: "send_to_reserve", animal_id: id },
      reason: "The reserve asks for its species",
    });
    const animal = cheapestFirst(stockOf(situation).spare, situation).find(wouldSend);
    if (animal) return send(animal);
    const own = zoo.offers.find((offer) => wouldSend(offer.animal));
    return own && offTheStall(own, send(own.animal));
  },
};
