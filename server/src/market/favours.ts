import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Animal } from "@builazoo/shared/rules/animal";
import { DAILY_FAVOURS, FIRST_FAVOURS, favourIn } from "@builazoo/shared/rules/favours";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, eq, gt, inArray, or, type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";
import { favours, zoos } from "../db/schema.ts";
import { lockPurses } from "../ledger/postings.ts";

export interface Deal {
  readonly offerId: string;
  readonly buyerZooId: string;
  readonly sellerZooId: string;
  readonly animal: Animal;
  readonly price: number;
  readonly tick: number;
}

export type Weighing = { readonly ok: true; readonly favour?: typeof favours.$inferInsert } | Refusal;

/** Whether the deal stays within the caps on favours. A bot is nobody's spare account, so deals with one are free. */
export async function weighFavour(tx: Sql, deal: Deal): Promise<Weighing> {
  const { offerId, buyerZooId, sellerZooId, tick } = deal;
  const favour = favourIn(deal.price, deal.animal);
  if (!favour) return { ok: true };
  const [fromZooId, toZooId] = favour.from === "buyer" ? [buyerZooId, sellerZooId] : [sellerZooId, buyerZooId];
  const players = await tx
    .select({ id: zoos.id, visitors: zoos.visitors })
    .from(zoos)
    .where(and(inArray(zoos.id, [fromZooId, toZooId]), eq(zoos.isBot, false)));
  const [giver, receiver] = [fromZooId, toZooId].map((zooId) => players.find(({ id }) => id === zooId));
  if (!giver || !receiver) return { ok: true };

  // Deals that favour one zoo take turns on its purse, so that each sees those before it.
  await lockPurses(tx, [fromZooId, toZooId]);
  const [isGiven, isReceived] = [eq(favours.fromZooId, fromZooId), eq(favours.toZooId, toZooId)];
  const isToday = and(isGiven, isReceived, gt(favours.tick, tick - TICKS_PER_DAY));
  const { given, received, today } = onlyRow(
    await tx
      .select({ given: coinsThat(isGiven), received: coinsThat(isReceived), today: coinsThat(isToday) })
      .from(favours)
      .where(or(isGiven, isReceived)),
  );
  const room = Math.min(
    FIRST_FAVOURS.given + giver.visitors - given,
    FIRST_FAVOURS.received + receiver.visitors - received,
    DAILY_FAVOURS - today,
  );
  if (favour.coins <= room) return { ok: true, favour: { offerId, fromZooId, toZooId, coins: favour.coins, tick } };
  return refuse(
    "favour_too_large",
    `The price is ${favour.coins} coins off the animal's value, which is more than these two zoos can exchange for now.`,
  );
}

function coinsThat(condition: SQL | undefined): SQL<number> {
  return sql`coalesce(sum(${favours.coins}) filter (where ${condition}), 0)`.mapWith(Number);
}
