import { catchmentOf } from "@builazoo/shared/rules/map/cities";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { tripTicks } from "@builazoo/shared/rules/market/trade";
import type { Sql } from "../../db/database.ts";
import type { Deal } from "../deals/deal.ts";
import { refundOf } from "../deals/escrow.ts";
import { proceedsOf, termsOfSale } from "../deals/sale.ts";
import { settle } from "../deals/settlement.ts";
import { messageOf } from "../letters/letter.ts";
import { registerAnimals } from "../ownership.ts";
import { AUCTION_SOLD, AUCTION_WON } from "./letters.ts";
import type { Leader, Lot } from "./lots.ts";
import { auctions } from "./table.ts";

type Terms = Omit<Deal, "kind" | "claim" | "isPrivate">;

interface Places {
  /** Undefined for the society, whose animal waits in the winner's nearest city. */
  readonly seller: Point | undefined;
  readonly winner: Point;
}

/** Neither zoo is opened: each finds a letter. */
export async function sell(tx: Sql, lot: Lot, leader: Leader, places: Places, tick: number): Promise<void> {
  const { id, sellerZooId, animal, price, version } = lot;
  const { x, y } = places.seller ?? catchmentOf(places.winner)[0]?.city ?? places.winner;
  const dueTick = tick + tripTicks(places.winner, { x, y }, lot.speed);
  const terms = sellerZooId
    ? termsWithZoo(lot, sellerZooId, leader, tick, dueTick)
    : await termsWithSociety(tx, lot, leader, tick, dueTick);

  const refund = leader.coins - price;
  const trip = { animal, seller: { x, y }, departed_at: tick, due_at: dueTick };
  const news = { deposit_id: leader.bidId, returned_animal_id: null, auction_id: id, price, refund, ...trip };
  const deal: Deal = {
    ...terms,
    kind: "auction",
    claim: { escrowId: id, table: auctions, version, status: "sold" },
    isPrivate: false,
    letters: [...terms.letters, { zooId: leader.zooId, message: messageOf(AUCTION_WON, news) }],
  };
  await settle(tx, deal, [refundOf(id, leader.zooId, refund)]);
}

function termsWithZoo({ id, animal, price }: Lot, zooId: string, buyer: Leader, tick: number, dueTick: number): Terms {
  const message = messageOf(AUCTION_SOLD, { deposit_id: id, returned_animal_id: null, proceeds: proceedsOf(price) });
  return {
    ...termsOfSale({ id, tick, seller: { zooId }, buyer, animal, price, paidFromEscrowId: id, dueTick }),
    letters: [{ zooId, message }],
  };
}

/** The founder enters the register now, and its whole price leaves the world. */
async function termsWithSociety(tx: Sql, lot: Lot, { zooId }: Leader, tick: number, dueTick: number): Promise<Terms> {
  const { id, animal, price } = lot;
  const { name, type, rarity, colorId } = animal;
  await registerAnimals(tx, zooId, [{ id: animal.id, name, type, rarity, colorId, bornTick: tick }]);
  return {
    ...{ id, tick, seller: "society", buyer: { zooId }, price, fee: price },
    transfers: [
      { from: "escrow", to: "market", amount: price, reason: "purchase", dealId: id, escrowId: id },
      { from: "market", to: "conservation", amount: price, reason: "auctions", dealId: id },
    ],
    handOvers: [{ animal, fromZooId: null, to: { zooId }, dueTick }],
    letters: [],
  };
}
