import { BOT_BUYING } from "@builazoo/shared/economy";
import { hash } from "@builazoo/shared/rules/hash";
import { AUCTION_LIMITS, lowestBid } from "@builazoo/shared/rules/market/auctions";
import { isFull } from "../../sim/animals/capacity.ts";
import { depositsOf } from "../../sim/market/deposits.ts";
import type { SeenAuction } from "../deal-queries.ts";
import { mostPaidFor } from "../paying.ts";
import type { Habit, Situation } from "../strategy.ts";

/** A few bots care for each auction. Each bids its maximum at once, so none bids again when it is outbid. */
export const bid: Habit = {
  times: 2,
  decide(situation) {
    const { zoo, auctions, tuning } = situation;
    if (isFull(zoo) || depositsOf(zoo, "bid").length >= AUCTION_LIMITS.led) return undefined;
    const spendable = Math.floor((zoo.coins - tuning.reserve) * BOT_BUYING.shareOfPurse.forItself);
    for (const auction of auctions) {
      const { id, price, leaderZooId, animal } = auction;
      if (leaderZooId === zoo.id || whimOf(zoo.id, id, 0) >= BOT_BUYING.auctions.interest) continue;
      const coins = maximumFor(auction, situation);
      if (coins < lowestBid(price, leaderZooId !== null) || coins > spendable) continue;
      const reason = `Such a ${animal.type} goes for ${situation.prices.of(animal)}`;
      return { intention: { type: "place_bid", auction_id: id, coins }, reason };
    }
    return undefined;
  },
};

function maximumFor({ id, seller, ...ware }: SeenAuction, situation: Situation): number {
  if (seller) return mostPaidFor({ ...ware, seller }, BOT_BUYING.shares.fromAPlayer, situation);
  const { least, most } = BOT_BUYING.auctions;
  return Math.floor(situation.prices.of(ware.animal) * (least + (most - least) * whimOf(situation.zoo.id, id, 1)));
}

/** From 0 to 1, and the same at every turn. */
function whimOf(zooId: string, auctionId: string, question: number): number {
  const [zoo = 0, auction = 0] = [zooId, auctionId].map((id) => Number.parseInt(id.slice(0, 8), 16));
  return hash(zoo, auction, question);
}
