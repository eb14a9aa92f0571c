import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { fulfils } from "@builazoo/shared/rules/market/wanted";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import type { Resident } from "../../../../server/src/sim/zoo.ts";
import { DAY } from "../../arena.ts";
import type { Habit, Sitting } from "../sitting.ts";
import { reservePrice, stockOf } from "../stock.ts";

/** The share of the going price that it takes from an order, or asks for an animal that a day has not sold. */
export const QUICK_SALE = 0.8;

export const fillOrders: Habit = (sitting) => {
  const { spare, pairs } = stockOf(sitting);
  const listed = sitting.zoo.offers.map(({ animal }) => animal).filter(({ id }) => !sitting.player.setAside.has(id));
  return fillOrdersWith(sitting, [...saleable(sitting, [...spare, ...pairs]), ...listed]);
};

/** The dearest first, and one of each variant before a second of any. */
export const fillStall: Habit = async (sitting) => {
  await markDown(sitting);
  const spare = saleable(sitting, stockOf(sitting).spare);
  const herd = [...sitting.zoo.offers.map(({ animal }) => animal), ...spare];
  const isFirst = (animal: Animal): boolean =>
    herd.find(({ type, colorId }) => type === animal.type && colorId === animal.colorId) === animal;
  await list(sitting, [...spare.filter(isFirst), ...spare.filter((animal) => !isFirst(animal))]);
};

export async function fillOrdersWith(sitting: Sitting, animals: readonly Animal[]): Promise<void> {
  if (animals.length === 0) return;
  const stock = stockOf(sitting);
  const least = (animal: Animal): number => QUICK_SALE * reservePrice(animal, stock, sitting);
  const left = new Set(animals.toSorted((a, b) => least(a) - least(b)));
  const orders = await sitting.player.guest.orders([...new Set(animals.map(({ type }) => type))]);
  for (const order of orders.toSorted((a, b) => b.price - a.price)) {
    const animal = [...left].find(
      (one) => fulfils(order, { ...one, stage: stageOf(one) }) && order.price >= least(one),
    );
    if (!animal) continue;
    left.delete(animal);
    const offer = sitting.zoo.offers.find((listing) => listing.animal.id === animal.id);
    if (offer) await sitting.send({ type: "cancel_offer", offer_id: offer.id });
    await sitting.send({ type: "fill_wanted", wanted_id: order.id, animal_id: animal.id });
  }
}

/** As many as the stall has places for. */
export async function list(sitting: Sitting, animals: readonly Animal[]): Promise<void> {
  const { zoo, player, prices } = sitting;
  for (const animal of animals.slice(0, Math.max(0, stallPlaces(rankOf(zoo.renown)) - zoo.offers.length))) {
    const share = rankOf(zoo.renown) === 1 ? 1 : player.askShare;
    await sitting.send({ type: "list_animal", animal_id: animal.id, price: Math.ceil(prices.of(animal) * share) });
  }
}

export function saleable({ zoo }: Sitting, animals: readonly Resident[]): Resident[] {
  return animals.filter(({ listableAt }) => listableAt <= zoo.tick);
}

async function markDown(sitting: Sitting): Promise<void> {
  const { zoo, prices } = sitting;
  for (const { id, animal, price, listedAt } of zoo.offers) {
    const going = prices.of(animal);
    if (zoo.worldTick < listedAt + DAY || price < going * (QUICK_SALE + 0.1) + 2) continue;
    await sitting.send({ type: "reprice_offer", offer_id: id, price: Math.ceil(going * QUICK_SALE) });
  }
}
