import { nativesOf } from "@builazoo/shared/catalog/species";
import { stageOf } from "@builazoo/shared/rules/animals/animal";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import type { ShownOffer } from "../../../../server/src/market/offers/browse.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { reservePrice, stockOf } from "../stock.ts";

const MOST_IN_A_ROUND = 3;

/** Sends animals for as long as the renown is worth them, and buys one if it has none to send. */
export const helpReserve: Habit = async (sitting) => {
  const { guest, renownWorth, deals } = sitting.player;
  for (let count = 0; count < MOST_IN_A_ROUND; count++) {
    const { closure, animals, kin, biome } = await guest.reserve(sitting.zoo);
    if (closure || kin.renown === 0) return;
    const stock = stockOf(sitting);
    const [best] = [...stock.spare, ...(sitting.zoo.deeds.births > 0 ? stock.pairs : [])]
      .filter((animal) => !unfitnessOf({ ...animal, stage: stageOf(animal) }))
      .flatMap((animal) => {
        const renown = animals.find(({ animal_id }) => animal_id === animal.id)?.renown ?? 0;
        const gain = renown * renownWorth - reservePrice(animal, stock, sitting);
        return gain >= 0 ? [{ animal, gain }] : [];
      })
      .sort((a, b) => b.gain - a.gain);
    if (best) await sitting.sendByTruck({ type: "send_to_reserve", animal_id: best.animal.id });
    else if (!deals || !(await buyAndSend(sitting, biome, Math.floor(kin.renown * renownWorth)))) return;
  }
};

async function buyAndSend(sitting: Sitting, biome: number, max_price: number): Promise<boolean> {
  const offers: ShownOffer[] = [];
  for (const { id } of nativesOf(biome))
    offers.push(...(await sitting.player.guest.offers({ species: id, max_price })));
  const [cheapest] = offers.filter(({ animal }) => animal.incubation === 0).sort((a, b) => a.price - b.price);
  if (!cheapest || cheapest.price > sitting.spareCoins || !(await sitting.buy(cheapest))) return false;
  await sitting.waitForTruck();
  return sitting.sendByTruck({ type: "send_to_reserve", animal_id: cheapest.animal.id });
}
