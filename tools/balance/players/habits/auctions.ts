import { AUCTION_LIMITS, lowestBid } from "@builazoo/shared/rules/market/auctions";
import type { ShownAuction } from "../../../../server/src/market/auctions/browse.ts";
import { roll } from "../../../../server/src/sim/dice.ts";
import { depositsOf } from "../../../../server/src/sim/market/deposits.ts";
import { couldServe, hasColor } from "../matches.ts";
import { type Habit, onceASitting, type Sitting } from "../sitting.ts";
import { aimsOf, fits, stockOf, worthOf } from "../stock.ts";
import { STUD_BUDGET } from "./breeding.ts";
import { contractsToBuyFor } from "./contracts.ts";
import { QUICK_SALE, saleable } from "./selling.ts";

/** It auctions what is worth this much, once its stall has been filled. */
const DEAR = 120;
/** The chance that a founder takes its fancy, and the share of its spare coins that it would then give. */
const FANCY = { chance: 0.1, share: 0.3 };

export const bid: Habit = onceASitting(async (sitting) => {
  for (const auction of await sitting.player.guest.auctions()) {
    const { id, price, leaderZooId, sellerZooId } = auction;
    if ([leaderZooId, sellerZooId].includes(sitting.zoo.id)) continue;
    const coins = Math.floor(Math.min(worthTo(sitting, auction), sitting.zoo.coins));
    if (coins >= lowestBid(price, leaderZooId !== null))
      await sitting.send({ type: "place_bid", auction_id: id, coins });
  }
});

function worthTo(sitting: Sitting, { animal, seller, endsTick }: ShownAuction): number {
  const { zoo, prices, player } = sitting;
  const contract = contractsToBuyFor(sitting).find((one) => fits(one, animal, zoo) && one.expires_at > endsTick);
  if (contract) return worthOf(contract, sitting);
  const isParent = aimsOf(sitting).some(
    (aim) => couldServe(aim, animal) && hasColor(aim, animal) && animal.rarity >= aim.least_rarity - 1,
  );
  if (isParent) return STUD_BUDGET;
  const isTempted = !seller && roll(player.dice) < FANCY.chance;
  return isTempted ? Math.min(2 * prices.of(animal), FANCY.share * sitting.spareCoins) : 0;
}

export const auction: Habit = onceASitting(async (sitting) => {
  const [dearest] = saleable(sitting, stockOf(sitting).spare);
  const going = dearest ? sitting.prices.of(dearest) : 0;
  if (!dearest || going < DEAR || depositsOf(sitting.zoo, "auction").length >= AUCTION_LIMITS.started) return;
  await sitting.send({ type: "start_auction", animal_id: dearest.id, price: Math.ceil(going * QUICK_SALE) });
});
