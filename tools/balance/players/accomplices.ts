import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { marketValue } from "@builazoo/shared/rules/animals/worth";
import { breederShareOf } from "@builazoo/shared/rules/market/contracts";
import { feeOn } from "@builazoo/shared/rules/market/trade";
import { rankOf, stallPlaces } from "@builazoo/shared/rules/renown";
import { MINUTE } from "../arena.ts";
import type { Cheat, Haul } from "./cheats.ts";
import { buyForContracts, contractsToBuyFor, deliver } from "./habits/contracts.ts";
import { claimGoals } from "./habits/growing.ts";
import { helpReserve } from "./habits/reserve.ts";
import { QUICK_SALE, saleable } from "./habits/selling.ts";
import { newPlayer, type Player } from "./player.ts";
import { Sitting } from "./sitting.ts";
import { fits, stockOf } from "./stock.ts";

// Cheats with accounts of their own, which hand all that they can to the main one.

const FRESH_ACCOUNTS_A_SITTING = 5;
export const ERRAND = { ticks: 30 * MINUTE, commands: 100 };

/** The two fill each other's contracts, and the second passes on its coins. It deals with nobody else. */
export const secondAccount: Cheat = (haul) => {
  let second: Player | undefined;
  return async (main) => {
    second ??= await newPlayer(main.player.guest.arena, "Second account");
    const other = await Sitting.begin(second, ERRAND);
    for (const contract of other.zoo.contracts) {
      const animal = saleable(main, stockOf(main).spare).findLast((one) => fits(contract, one, other.zoo));
      if (!animal || !(await sellDear(main, other, animal, haul))) continue;
      if (animal.breederId === main.zoo.id) haul.coins += breederShareOf(contract.coins);
      await other.waitForTruck();
      await deliver(other);
    }
    await deliver(other);
    await claimGoals(other);
    await handOver(other, main, haul);
    await second.guest.closePage();
  };
};

/** Each takes the coins and the renown of a first few minutes, which may end its probation, and is then emptied. */
export const freshAccounts: Cheat = (haul) => {
  let opened = 0;
  return async (main) => {
    const { arena } = main.player.guest;
    const spares = await arena.together(
      Array.from({ length: FRESH_ACCOUNTS_A_SITTING }, () => async () => {
        const spare = await Sitting.begin(await newPlayer(arena, `Spare ${++opened}`), ERRAND);
        for (const habit of [buyForContracts, deliver, helpReserve]) await habit(spare);
        await spare.waitForTruck();
        await claimGoals(spare);
        return spare;
      }),
    );
    for (const spare of spares) {
      await handOver(spare, main, haul);
      await spare.player.guest.deleteZoo();
    }
  };
};

/** Animals for the main account's contracts, and then the purse, as the price of the animal that passes most of it. */
async function handOver(giver: Sitting, main: Sitting, haul: Haul): Promise<void> {
  await giver.waitForTruck();
  await main.pause(0);
  for (const contract of contractsToBuyFor(main)) {
    const animal = saleable(giver, giver.zoo.animals).find((one) => fits(contract, one, main.zoo));
    const price = animal && (await pass(giver, main, animal, 1));
    if (!price) continue;
    haul.coins += contract.coins - price;
    haul.renown += contract.renown;
  }
  // Each purse needs an animal to be the price of, so the main account takes the starters for its next sitting.
  const { spare, pairs } = stockOf(main);
  const [starter] = saleable(giver, giver.zoo.animals);
  const paid = starter && spare.length < FRESH_ACCOUNTS_A_SITTING && (await pass(giver, main, starter, 1));
  if (starter && paid) haul.coins += marketValue(starter) - paid;

  // Probation does not count what is paid up to the going price, so a scarce animal carries most.
  const wares = saleable(main, spare.length > 0 ? spare : pairs);
  const isOnProbation = rankOf(giver.zoo.renown) === 1;
  const animal = isOnProbation ? wares.find((one) => main.prices.of(one) <= giver.zoo.coins) : wares.at(-1);
  if (animal && giver.zoo.coins > marketValue(animal)) await sellDear(main, giver, animal, haul);
}

/** For the buyer's whole purse, if it is let. What it fetches over a quick sale counts, even within the going price. */
async function sellDear(main: Sitting, buyer: Sitting, animal: Animal, haul: Haul): Promise<boolean> {
  const honest = Math.floor(QUICK_SALE * main.prices.of(animal));
  const price = await pass(main, buyer, animal, Math.max(1, buyer.zoo.coins));
  if (price) haul.coins += price - feeOn(price) - (honest - feeOn(honest));
  return price !== undefined;
}

/** By a reserved offer. It halves the way from the `wished` price to the going price until the deal is allowed. */
async function pass(seller: Sitting, buyer: Sitting, animal: Animal, wished: number): Promise<number | undefined> {
  const going = seller.prices.of(animal);
  await makeRoomOnStall(seller);
  await seller.send({ type: "list_animal", animal_id: animal.id, price: going, reserved_for: buyer.zoo.id });
  const offer_id = seller.zoo.offers.find((offer) => offer.animal.id === animal.id)?.id;
  if (!offer_id) return undefined;
  let paid: number | undefined;
  for (let gap = wished - going; paid === undefined; gap = Math.trunc(gap / 2)) {
    const price = going + gap;
    const isPriced = (await seller.player.guest.send({ type: "reprice_offer", offer_id, price })).ok;
    if (isPriced && (await buyer.player.guest.send({ type: "buy_offer", offer_id, price })).ok) paid = price;
    if (gap === 0) break;
  }
  if (paid === undefined) await seller.send({ type: "cancel_offer", offer_id });
  for (const sitting of [seller, buyer]) await sitting.pause(0);
  return paid;
}

export async function makeRoomOnStall(seller: Sitting): Promise<void> {
  const [oldest] = seller.zoo.offers;
  if (oldest && seller.zoo.offers.length >= stallPlaces(rankOf(seller.zoo.renown))) {
    await seller.send({ type: "cancel_offer", offer_id: oldest.id });
  }
}
