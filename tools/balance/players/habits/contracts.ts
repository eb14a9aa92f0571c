import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import type { Contract } from "@builazoo/shared/rules/market/contracts";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { ownedBy } from "../../../../server/src/sim/zoo.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { fits, reservePrice, stockOf, worthOf } from "../stock.ts";

/** With the animal that it would miss least, from its grounds or its stall. */
export const deliver: Habit = async (sitting) => {
  for (const contract of bestPaidFirst(sitting)) {
    const animal = animalFor(contract, sitting);
    if (!animal) continue;
    const offer = sitting.zoo.offers.find((listing) => listing.animal.id === animal.id);
    if (offer && !(await sitting.send({ type: "cancel_offer", offer_id: offer.id }))) continue;
    await makeFit(sitting, animal.id);
    await sitting.sendByTruck({ type: "fill_contract", contract_id: contract.id, animal_id: animal.id });
  }
};

/** The cheapest that would do, for any price that the contract repays. */
export const buyForContracts: Habit = async (sitting) => {
  for (const contract of contractsToBuyFor(sitting)) {
    const { species, color_id, least_rarity } = contract;
    const max_price = Math.floor(worthOf(contract, sitting));
    const [offer] = await sitting.player.guest.offers({
      species,
      color_id: color_id ?? undefined,
      least_rarity,
      max_price,
    });
    if (offer) await sitting.buy(offer);
  }
  await sitting.waitForTruck();
};

/** Those that a bought animal could fill, and for which it has none that it would part with, here or on the road. */
export function contractsToBuyFor(sitting: Sitting): Contract[] {
  const { zoo } = sitting;
  const coming = ownedBy(zoo).filter(
    ({ id, incubation }) => incubation > 0 || zoo.trips.some(({ animal }) => animal.id === id),
  );
  return bestPaidFirst(sitting).filter(
    (contract) =>
      contract.kind !== "breeding" &&
      !coming.some((animal) => fits(contract, animal, zoo)) &&
      !animalFor(contract, sitting),
  );
}

function bestPaidFirst({ zoo }: Sitting): Contract[] {
  return zoo.contracts.toSorted((a, b) => b.coins - a.coins);
}

function animalFor(contract: Contract, sitting: Sitting): Animal | undefined {
  const { zoo, player } = sitting;
  const fitting = [...zoo.animals, ...zoo.offers.map(({ animal }) => animal)].filter(
    (animal) => fits(contract, animal, zoo) && animal.incubation === 0 && !player.setAside.has(animal.id),
  );
  if (fitting.length === 0) return undefined;
  const stock = stockOf(sitting);
  const loss = (animal: Animal): number => reservePrice(animal, stock, sitting);
  // A newcomer keeps its only pair until they have had a baby. A breeding contract takes what was bred for it.
  const isStarter = ({ id }: Animal): boolean =>
    zoo.deeds.births === 0 && zoo.animals.slice(0, 2).some((one) => one.id === id);
  return fitting
    .filter(
      (animal) => contract.kind === "breeding" || (loss(animal) <= worthOf(contract, sitting) && !isStarter(animal)),
    )
    .sort((a, b) => loss(a) - loss(b))[0];
}

async function makeFit(sitting: Sitting, animal_id: string): Promise<void> {
  const isUnfit = (animal: Animal): boolean =>
    animal.id === animal_id && unfitnessOf({ ...animal, stage: stageOf(animal) }) !== undefined;
  while (sitting.zoo.animals.some(isUnfit) && (await sitting.send({ type: "heal_animal", animal_id })));
}
