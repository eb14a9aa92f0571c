import type { QuotedOffer, QuotedWanted } from "@builazoo/shared/protocol/market";
import { limitOn } from "@builazoo/shared/rules/market/favours";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import type { Sql } from "../../db/database.ts";
import type { ShownOffer } from "../offers/browse.ts";
import type { Actor } from "../ownership.ts";
import type { ShownWanted } from "../wanted/browse.ts";
import { readAllowances } from "./allowances.ts";

// What a player should know of other zoos' offers and orders before acting: the going price, and what probation allows.

export type OfferQuote = Pick<QuotedOffer, "going_price" | "alive" | "limit">;
export type WantedQuote = Pick<QuotedWanted, "going_price" | "buyer_can_receive">;

export async function quoteOffers(
  db: Sql,
  prices: GoingPrices,
  { zooId, tick }: Actor,
  offers: readonly ShownOffer[],
): Promise<(offer: ShownOffer) => OfferQuote> {
  const allowanceOf = await readAllowances(db, [zooId, ...offers.map(({ seller }) => seller.id)], tick);
  return ({ animal, price, favour: pledged, seller }) => {
    const bargain = { ...prices.goodsOf(animal), side: "buyer", pledged, price } as const;
    const limit = seller.is_bot ? undefined : limitOn(bargain, allowanceOf(zooId), allowanceOf(seller.id).can_receive);
    return { going_price: prices.of(animal), alive: bargain.demand.alive, limit: limit ?? null };
  };
}

export async function quoteOrders(
  db: Sql,
  prices: GoingPrices,
  tick: number,
  orders: readonly ShownWanted[],
): Promise<(order: ShownWanted) => WantedQuote> {
  const buyerIds = orders.map(({ buyer }) => buyer.id);
  const allowanceOf = await readAllowances(db, buyerIds, tick);
  return ({ species, color_id, least_rarity, buyer }) => ({
    going_price: prices.ofVariant(species, color_id, least_rarity),
    buyer_can_receive: buyer.is_bot ? null : allowanceOf(buyer.id).can_receive,
  });
}
