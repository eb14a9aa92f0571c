import { Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animal";
import { DAILY_FAVOURS, FIRST_FAVOURS, favourIn } from "@builazoo/shared/rules/favours";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { feeOn } from "@builazoo/shared/rules/trade";
import { type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import type { Transfer } from "../ledger/postings.ts";
import type { Letter } from "./inbox.ts";

// The rules of a trade are worked out here. The database's functions check them under its locks, and write.

export interface Deal {
  readonly offerId: string;
  readonly buyerZooId: string;
  readonly sellerZooId: string;
  readonly animal: Animal;
  readonly price: number;
  readonly tick: number;
  readonly dueTick: number;
  /** A bot is nobody's spare account, so a deal with one is never a favour. */
  readonly isBetweenPlayers: boolean;
  /** Where the seller has the animal, and where the price comes from. */
  readonly heldAs: "listed" | "zoo";
  readonly payment: Pick<Transfer, "from" | "wantedId">;
  /** To the party that is not acting, whose zoo is never touched. */
  readonly letter: { readonly zooId: string; readonly message: Letter["message"] };
}

export function proceedsOf(price: number): number {
  return price - feeOn(price);
}

/** For the caller to post with its own, since a transaction posts only once. */
export function transfersFor({ offerId, sellerZooId, price, payment }: Deal): Transfer[] {
  return [
    { ...payment, to: "market", amount: price, reason: "purchase", offerId },
    { from: "market", to: { zooId: sellerZooId }, amount: proceedsOf(price), reason: "sale", offerId },
    { from: "market", to: "fees", amount: feeOn(price), reason: "fee", offerId },
  ];
}

/** As the JSON of the database's `trade_terms`. */
export function termsOf(deal: Deal): string {
  const { buyerZooId, sellerZooId, animal, price, letter } = deal;
  const favour = deal.isBetweenPlayers ? favourIn(price, animal) : undefined;
  return JSON.stringify({
    offer_id: deal.offerId,
    buyer_zoo_id: buyerZooId,
    seller_zoo_id: sellerZooId,
    animal_id: animal.id,
    held_as: deal.heldAs,
    price,
    fee: feeOn(price),
    tick: deal.tick,
    due_tick: deal.dueTick,
    letter_zoo_id: letter.zooId,
    letter: letter.message,
    ...(favour && {
      favour: favour.coins,
      favour_from: favour.from === "buyer" ? buyerZooId : sellerZooId,
      favour_to: favour.from === "buyer" ? sellerZooId : buyerZooId,
      first_given: FIRST_FAVOURS.given,
      first_received: FIRST_FAVOURS.received,
      daily: DAILY_FAVOURS,
      day_ticks: TICKS_PER_DAY,
    }),
  });
}

/** From the code that one of the database's functions gives. */
export function refusalOf(code: unknown, deal?: Deal): Refusal | undefined {
  if (code === null) return undefined;
  if (code !== "favour_too_large" || !deal) return refuse(Refusal.shape.code.parse(code));
  const coins = favourIn(deal.price, deal.animal)?.coins;
  return refuse(
    code,
    `The price is ${coins} coins off the animal's value, which is more than these two zoos can exchange for now.`,
  );
}

function rowOf(deal: Deal): SQL {
  return sql`json_populate_record(null::trade_terms, ${termsOf(deal)})`;
}

export async function weighFavour(tx: Sql, deal: Deal): Promise<Refusal | undefined> {
  const { rows } = await tx.execute(sql`select weigh_favour(${rowOf(deal)}) as code`);
  return refusalOf(onlyRow(rows).code, deal);
}

export async function settle(tx: Sql, deal: Deal): Promise<void> {
  await tx.execute(sql`select settle_trade(${rowOf(deal)})`);
}
