import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { unfitnessOf } from "@builazoo/shared/rules/market/deliveries";
import { isOnProbation } from "@builazoo/shared/rules/market/favours";
import { ACTIVE_TICKS } from "@builazoo/shared/rules/time";
import { proceedsOf } from "../../../../server/src/market/deals/sale.ts";
import type { ShownProposal } from "../../../../server/src/market/proposals/browse.ts";
import { type Habit, onceASitting, type Sitting } from "../sitting.ts";
import { fits, reservePrice, stockOf, worthOf } from "../stock.ts";
import { contractsToBuyFor } from "./contracts.ts";

/** Times the going price, and then some coins for the owner's attachment. */
const BID = { share: 1.1, coins: 35 };
const MOST_IN_A_SITTING = 2;

/** It takes what is worth more to it than what is asked, and declines the rest. */
export const answerProposals: Habit = async (sitting) => {
  for (const proposal of await sitting.player.guest.proposalsReceived()) {
    const { id: proposal_id, takeAnimalId } = proposal;
    if (gainFrom(proposal, sitting) >= 0) {
      const offer = sitting.zoo.offers.find(({ animal }) => animal.id === takeAnimalId);
      if (offer) await sitting.send({ type: "cancel_offer", offer_id: offer.id });
      if (await sitting.sendByTruck({ type: "accept_proposal", proposal_id })) continue;
    }
    await sitting.send({ type: "decline_proposal", proposal_id, phrase: "too_low" });
  }
};

function gainFrom({ given, taken, giveCoins, takeCoins }: ShownProposal, sitting: Sitting): number {
  const { zoo, player } = sitting;
  const contractFor = (animal: Animal) => contractsToBuyFor(sitting).find((contract) => fits(contract, animal, zoo));
  const contract = given && contractFor(given.animal);
  const isNeeded = (animal: Animal): boolean =>
    player.setAside.has(animal.id) || stockOf(sitting).promised.some(({ id }) => id === animal.id);
  if (taken && isNeeded(taken.animal)) return Number.NEGATIVE_INFINITY;
  const loss = taken ? reservePrice(taken.animal, stockOf(sitting), sitting) : 0;
  return proceedsOf(giveCoins) - takeCoins + (contract ? worthOf(contract, sitting) : 0) - loss;
}

/** For a contract that no offer and none of its orders serves, it bids for an animal that is not on sale. */
export const propose: Habit = onceASitting(async (sitting) => {
  const { zoo, player, prices } = sitting;
  const unserved = contractsToBuyFor(sitting).filter(
    ({ id, species }) =>
      !zoo.wanted.some((order) => order.species === species) && ![...player.askedFor.values()].includes(id),
  );
  for (const contract of unserved.slice(0, MOST_IN_A_SITTING)) {
    const { species, color_id, least_rarity } = contract;
    const found = await player.guest.studbook({ species, color_id: color_id ?? undefined, least_rarity });
    const [best] = found
      .filter((entry) => entry.zoo.id !== zoo.id && entry.whereabouts === "zoo" && entry.isForTrade)
      .filter(({ seenTick }) => seenTick > zoo.worldTick - ACTIVE_TICKS)
      .filter(({ animal }) => !player.askedFor.has(animal.id) && !unfitnessOf({ ...animal, stage: stageOf(animal) }))
      .sort((a, b) => prices.of(a.animal) - prices.of(b.animal));
    if (!best) continue;
    const going = prices.of(best.animal);
    const give_coins = isOnProbation(zoo.renown) ? going : Math.floor(going * BID.share + BID.coins);
    if (give_coins > Math.min(worthOf(contract, sitting), sitting.zoo.coins)) continue;
    player.askedFor.set(best.animal.id, contract.id);
    await sitting.send({ type: "send_proposal", zoo_id: best.zoo.id, take_animal_id: best.animal.id, give_coins });
  }
});
