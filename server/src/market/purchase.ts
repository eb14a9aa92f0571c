import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animal";
import type { Point } from "@builazoo/shared/rules/geography";
import { tripTicks } from "@builazoo/shared/rules/trade";
import { eq, sql } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { prepared } from "../db/prepared.ts";
import { offers, zoos } from "../db/schema.ts";
import type { Actor } from "./ownership.ts";
import { type Deal, proceedsOf } from "./settlement.ts";

/** A zoo that comes to the market, with what a trade needs to know of it. */
export interface Trader extends Actor {
  readonly isBot: boolean;
  /** Where its truck sets off from, and how fast that is. */
  readonly home: Point;
  readonly speed: number;
}

export interface Quote {
  readonly ok: true;
  readonly deal: Deal;
  readonly seller: Point;
}

const lastingFacts = prepared("lasting_facts", (db) =>
  db
    .select({ animal: offers.animal, sellerZooId: zoos.id, isBot: zoos.isBot, x: zoos.x, y: zoos.y })
    .from(offers)
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .where(eq(offers.id, sql.placeholder("offerId"))),
);

/**
 * What buying an offer at the price that the buyer saw would come to. It takes no lock, as it reads only what never
 * changes. Whether the offer can still be had is for `settle_purchase` to say, within the buyer's commit.
 */
export async function quote(db: Sql, buyer: Trader, offerId: string, price: number): Promise<Quote | Refusal> {
  const [found] = await lastingFacts(db).execute({ offerId });
  if (!found) return refuse("unknown_offer");
  const { zooId, tick } = buyer;
  const { sellerZooId, x, y } = found;
  const deal: Deal = {
    offerId,
    buyerZooId: zooId,
    sellerZooId,
    animal: Animal.parse(found.animal),
    price,
    tick,
    dueTick: tick + tripTicks(buyer.home, { x, y }, buyer.speed),
    isBetweenPlayers: !buyer.isBot && !found.isBot,
    heldAs: "listed",
    payment: { from: { zooId } },
    letter: { zooId: sellerZooId, message: { type: "offer_sold", offer_id: offerId, proceeds: proceedsOf(price) } },
  };
  return { ok: true, deal, seller: { x, y } };
}
