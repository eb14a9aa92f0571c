import type { Phrase } from "@builazoo/shared/catalog/phrases";
import { BOT_BUYING, BOT_SELLING, MARKET_BAND } from "@builazoo/shared/economy";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { PROPOSAL_LIMITS } from "@builazoo/shared/rules/market/proposals";
import { isFull } from "../../sim/animals/capacity.ts";
import { isTruckFull } from "../../sim/deliveries/deliveries.ts";
import { depositsOf } from "../../sim/market/deposits.ts";
import type { Listing } from "../../sim/zoo.ts";
import type { SeenProposal } from "../deal-queries.ts";
import { expendable, needsOf } from "../needs.ts";
import { mostPaidFor } from "../paying.ts";
import { isEndangered, stockOf } from "../stock.ts";
import { canSpare, type Decision, type Decisions, type Habit, type Situation } from "../strategy.ts";
import { offTheStall } from "./selling.ts";

/** One of its animals that it would part with, and for what. */
interface Parting {
  readonly price: number;
  readonly listing?: Listing;
}

/** It accepts, names its price in a counter-proposal, or declines with its reason. */
export const answerProposals: Habit = {
  times: PROPOSAL_LIMITS.received,
  decide(situation) {
    const { proposals, zoo } = situation;
    // The truck is soon back, and the bot is called again.
    const proposal = proposals.find(({ ware }) => !ware || !isTruckFull(zoo));
    return proposal && answer(proposal, situation);
  },
};

function answer(proposal: SeenProposal, situation: Situation): Decisions {
  const { id, ware, giveCoins, takeAnimalId, takeCoins } = proposal;
  const decline = (phrase: Phrase, reason: string): Decision => ({
    intention: { type: "decline_proposal", proposal_id: id, phrase },
    reason,
  });
  const parting = takeAnimalId ? partingWith(takeAnimalId, situation) : { price: 0 };
  if (typeof parting === "string") return decline(parting, "It will not part with that animal now");
  if (ware && !takeAnimalId && isFull(situation.zoo)) return decline("no_room", "Its zoo is full");

  const worth = ware ? mostPaidFor(ware, shareFor(ware.animal, situation), situation) : 0;
  // Positive if the other zoo should pay.
  const balance = parting.price - worth;
  const reason = `It asks ${parting.price} for what it would give, and would pay ${worth} for what it would get`;
  // A proposal that it left open would keep it from those behind.
  const otherwise = decline("not_yet", "Its answer was refused");
  const withAnimal = (decision: Decision): Decisions =>
    parting.listing ? offTheStall(parting.listing, { ...decision, otherwise }) : { ...decision, otherwise };
  if (giveCoins - takeCoins >= balance) {
    if (takeCoins > 0 && !canSpare(situation, takeCoins)) return decline("no_coins", reason);
    const phrase = takeAnimalId || takeCoins > 0 ? "fair_deal" : "thanks";
    return withAnimal({ intention: { type: "accept_proposal", proposal_id: id, phrase }, reason });
  }
  if (!takeAnimalId && worth === 0) return decline("no_use", reason);
  if (balance < 0 && !canSpare(situation, -balance)) return decline("no_coins", reason);
  // A counter puts its animal aside for days, which a token bid does not earn.
  const isToken = giveCoins + worth < parting.price * BOT_SELLING.leastToCounter;
  if (isToken || !canCounter(proposal, balance, situation)) return decline("too_low", reason);
  return withAnimal({ intention: counter(proposal, balance), reason });
}

function partingWith(animalId: string, situation: Situation): Parting | Phrase {
  const { zoo, prices, tuning } = situation;
  const listing = zoo.offers.find(({ animal }) => animal.id === animalId);
  if (listing) return { price: listing.price, listing };
  const animal = zoo.animals.find(({ id }) => id === animalId);
  if (!animal || animal.listableAt > zoo.tick || animal.isIll) return "not_yet";
  if (!expendable(situation).includes(animal) || isEndangered(animal.type, situation)) return "keeping_it";
  const share = stockOf(situation).spare.includes(animal) ? tuning.ask_percent / 100 : BOT_SELLING.reluctance;
  return { price: Math.ceil(prices.of({ ...animal, health: 100 }) * share) };
}

function shareFor(animal: Animal, situation: Situation): number {
  return needsOf(situation).find(({ fits }) => fits(animal))?.share ?? BOT_BUYING.shares.fromAPlayer;
}

function canCounter({ takeAnimalId }: SeenProposal, balance: number, { zoo }: Situation): boolean {
  const givesSomething = takeAnimalId !== null || balance < 0;
  return givesSomething && balance <= MARKET_BAND.max && depositsOf(zoo, "proposal").length < PROPOSAL_LIMITS.sent;
}

function counter({ id, fromZooId, giveAnimalId, takeAnimalId }: SeenProposal, balance: number): Decision["intention"] {
  return {
    ...{ type: "send_proposal", zoo_id: fromZooId, counters: id, phrase: "my_price" },
    give_animal_id: takeAnimalId ?? undefined,
    take_animal_id: giveAnimalId ?? undefined,
    give_coins: Math.max(0, -balance),
    take_coins: Math.max(0, balance),
  };
}
