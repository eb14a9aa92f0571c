import { gradeOf } from "@builazoo/shared/catalog/facilities";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { AUCTION_LIMITS, afterBid, lowestBid } from "@builazoo/shared/rules/market/auctions";
import { and, eq, gt } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { isFull } from "../../sim/animals/capacity.ts";
import { addDeposit, depositsOf, recoverDeposit } from "../../sim/market/deposits.ts";
import { canAfford } from "../../sim/owner/purse.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { findAddressee } from "../../world/ties.ts";
import { depositOf, refundOf } from "../deals/escrow.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import { givesFavours } from "../probation/making.ts";
import { type Lot, lockLots, refundLeader, setLeader } from "./lots.ts";
import { auctions, bids } from "./table.ts";

/** Only a bid that takes the lead goes into escrow. Any other raises the price, and costs nothing. */
export async function placeBid(
  tx: Sql,
  bidder: Trader,
  { auctionId, bidId, coins }: RequestOf<"auction", "bid">,
): Promise<Granted | Refusal> {
  const { zoo, zooId, tick } = bidder;
  const [lot] = await lockLots(tx, and(eq(auctions.id, auctionId), gt(auctions.endsTick, tick)));
  if (!lot) return refuse("auction_gone");
  const own = lot.leader?.zooId === zooId ? lot.leader : undefined;
  const lowest = own ? own.coins + 1 : lowestBid(lot.price, lot.leader !== undefined);
  if (coins < lowest) return refuse("bid_too_low", `A bid must be at least ${lowest} coins.`);
  if (own) recoverDeposit(zoo, own.bidId);
  const refusal =
    refuseUnable(zoo, coins) ??
    (await refuseProbing(tx, zooId, auctionId)) ??
    (await refuseFavour(tx, bidder, lot, coins));
  if (refusal) return refusal;

  await tx.insert(bids).values({ id: bidId, auctionId, zooId, coins, tick });
  const highest = lot.leader?.coins ?? null;
  const { price, takesTheLead } = own ? { ...lot, takesTheLead: true } : afterBid({ ...lot, highest }, coins);
  const answer = { is_leading: takesTheLead, price };
  if (!takesTheLead) {
    await tx.update(auctions).set({ price }).where(eq(auctions.id, auctionId));
    return { ok: true, answer };
  }

  const refunds = own ? [refundOf(auctionId, zooId, own.coins)] : await refundLeader(tx, lot, "outbid", tick);
  const terms = { price, speed: gradeOf(zoo.levels, "truck").speed };
  await setLeader(tx, lot, { zooId, bidId, coins }, terms);
  addDeposit(zoo, { id: bidId, kind: "bid", coins, awaitsAnimal: true });
  return { ok: true, answer, transfers: [...refunds, depositOf(auctionId, zooId, coins)] };
}

/** Whether or not the bid would lead, since a zoo that could not pay must not raise the price. */
function refuseUnable(zoo: Zoo, coins: number): Refusal | undefined {
  if (!canAfford(zoo, coins)) return refuse("not_enough_coins");
  if (depositsOf(zoo, "bid").length >= AUCTION_LIMITS.led) return refuse("too_many_bids");
  return isFull(zoo) ? refuse("zoo_full") : undefined;
}

/** Each tells a little of the leader's maximum, and raises the price for nothing. */
async function refuseProbing(tx: Sql, zooId: string, auctionId: string): Promise<Refusal | undefined> {
  const placed = await tx.$count(bids, and(eq(bids.zooId, zooId), eq(bids.auctionId, auctionId)));
  const { bidsInOne } = AUCTION_LIMITS;
  return placed < bidsInOne
    ? undefined
    : refuse("too_many_bids", `A zoo bids at most ${bidsInOne} times in an auction.`);
}

/** Nobody is there to refuse a favour as an auction ends, so probation allows none. The society is nobody's friend. */
async function refuseFavour(tx: Sql, bidder: Trader, lot: Lot, coins: number): Promise<Refusal | undefined> {
  if (!lot.sellerZooId) return undefined;
  const seller = await findAddressee(tx, lot.sellerZooId, bidder.zooId);
  if (!seller) return refuse("auction_gone");
  if (seller.isBot || !givesFavours(bidder)) return undefined;
  const going = (await bidder.readPrices()).of(lot.animal);
  if (coins <= going) return undefined;
  return refuse("favour_too_large", `While on probation, this zoo can bid at most ${going} coins for this animal.`);
}
