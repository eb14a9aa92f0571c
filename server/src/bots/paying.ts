import { BOT_BUYING } from "@builazoo/shared/economy";
import type { Ware } from "./market-queries.ts";
import type { Situation } from "./strategy.ts";

/**
 * For an animal for which it would give this share of the going price. It never buys back one that it has sold, nor lets a
 * player gain much by carrying one from stall to stall.
 */
export function mostPaidFor(ware: Ware, share: number, situation: Situation): number {
  const { animal, seller, earlierSales } = ware;
  const { zoo, prices, tuning } = situation;
  if (earlierSales.some(({ sellerId }) => sellerId === zoo.id)) return 0;
  const limit = (prices.of(animal) * sharePaidTo(ware, share, situation) * tuning.bid_percent) / 100;
  const lastSale = seller.isBot ? undefined : earlierSales.at(-1);
  return Math.floor(lastSale ? Math.min(limit, lastSale.price * BOT_BUYING.markup) : limit);
}

/** Less for a player who has sold to bots lately, or they would empty every stall before another player saw it. */
function sharePaidTo({ seller }: Ware, share: number, { zoo, payments, activePlayers }: Situation): number {
  const paid = payments.get(seller.id);
  if (!paid) return share;
  const { pauseTicks, rivalsForAPause, shares, satiety } = BOT_BUYING;
  const pause = pauseTicks * Math.min(1, (activePlayers - 1) / rivalsForAPause);
  const appetite = Math.min(1, (satiety.until - paid.coins) / (satiety.until - satiety.from));
  return appetite * (zoo.worldTick < paid.lastTick + pause ? Math.min(share, shares.bargain) : share);
}
