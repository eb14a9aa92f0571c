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
import { judgeGift } from "../probation/gifts.ts";
import type { Judged } from "../probation/taking.ts";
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
  const judged = refuseUnable(zoo, coins) ?? (await judgeBid(tx, bidder, lot, coins));
  if (!judged.ok) return judged;

  await tx.insert(bids).values({ id: bidId, auctionId, zooId, coins, tick });
  const highest = lot.leader?.coins ?? null;
  const { price, takesTheLead } = own ? { ...lot, takesTheLead: true } : afterBid({ ...lot, highest }, coins);
  const answer = { is_leading: takesTheLead, price };
  if (!takesTheLead) {
    await tx.update(auctions).set({ price }).where(eq(auctions.id, auctionId));
    return { ok: true, answer };
  }

  const refunds = own ? [refundOf(auctionId, zooId, own.coins)] : await refundLeader(tx, lot, "outbid", tick);
  const terms = { price, speed: gradeOf(zoo.levels, "truck").speed, favour: judged.favour?.coins ?? 0 };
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

/** The society is nobody's friend, so a zoo on probation may bid what it likes there. */
async function judgeBid(tx: Sql, bidder: Trader, lot: Lot, coins: number): Promise<Judged> {
  const { sellerZooId, animal } = lot;
  if (!sellerZooId) return { ok: true };
  const seller = await findAddressee(tx, sellerZooId, bidder.zooId);
  if (!seller) return refuse("auction_gone");
  // The bid that this one raises no longer counts as a gift.
  if (lot.leader?.zooId === bidder.zooId) await tx.update(auctions).set({ favour: 0 }).where(eq(auctions.id, lot.id));
  return judgeGift(tx, bidder, { ...seller, zooId: sellerZooId }, { given: { coins }, received: { coins: 0, animal } });
}
