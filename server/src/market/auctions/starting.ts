import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { AUCTION_TICKS } from "@builazoo/shared/rules/market/auctions";
import { priceInFullHealth } from "@builazoo/shared/rules/market/favours";
import { eq } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { openEscrow } from "../deals/escrow.ts";
import type { Granted, RequestOf, Trader } from "../deals/kind.ts";
import type { Actor } from "../ownership.ts";
import { givesFavours } from "../probation/making.ts";
import { closeLot, lockLots } from "./lots.ts";
import { auctions } from "./table.ts";

export function auctionRow(id: string, animal: Animal, price: number, tick: number): typeof auctions.$inferInsert {
  const time = { startedTick: tick, endsTick: tick + AUCTION_TICKS };
  return { id, species: animal.type, openingPrice: price, price, status: "open", ...time };
}

export async function startAuction(
  tx: Sql,
  seller: Trader,
  { auctionId: id, animal, price }: RequestOf<"auction", "start">,
): Promise<Granted | Refusal> {
  const lowest = givesFavours(seller) ? priceInFullHealth((await seller.readPrices()).goodsOf(animal)) : 0;
  if (price < lowest)
    return refuse(
      "favour_too_large",
      `While on probation, this zoo must open this auction at ${lowest} coins or more.`,
    );
  await openEscrow(tx, seller, { id, kind: "auction", animal });
  await tx.insert(auctions).values({ ...auctionRow(id, animal, price, seller.tick), sellerZooId: seller.zooId });
  return { ok: true };
}

export async function cancelAuction(
  tx: Sql,
  seller: Actor,
  { auctionId }: RequestOf<"auction", "cancel">,
): Promise<Granted | Refusal> {
  const [lot] = await lockLots(tx, eq(auctions.id, auctionId));
  if (!lot) return refuse("auction_gone");
  if (lot.leader) return refuse("auction_has_bids");
  await closeLot(tx, lot, "cancelled", seller.tick);
  return { ok: true };
}
