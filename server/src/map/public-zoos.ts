import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import type { Sign } from "@builazoo/shared/protocol/sign";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, eq, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { purses, zoos } from "../db/schema.ts";
import { type Lot, selectSign } from "../market/offers/on-show.ts";

/** What everyone may know of a zoo. */
export interface PublicZoo {
  readonly id: string;
  readonly ownerId: string;
  readonly name: string;
  readonly sign: Sign;
  readonly x: number;
  readonly y: number;
  /** False for an idle zoo that is off the map until its owner returns. */
  readonly hasSite: boolean;
  readonly attractiveness: number;
  readonly reproduction: number;
  /** The two indicators that only bots show. */
  readonly bot: { readonly coins: number; readonly plotLevel: number } | null;
  /** The one on its sign. */
  readonly offer: Lot | null;
  readonly stall: { readonly count: number; readonly stamp: number };
}

/** A drop in a bot's purse would give its hidden maximum away. */
const COINS_WITH_BIDS = sql`${purses.coins} + case when ${zoos.isBot} then (
  select coalesce(sum(coins), 0) from auctions join escrows using (id) where leader_zoo_id = ${zoos.id} and status = 'open'
) else 0 end`.mapWith(Number);

/** Of these zoos, or of all. Those that have left the map have none. */
export async function readPublicZoos(db: Sql, zooIds?: readonly string[]): Promise<PublicZoo[]> {
  const { id, ownerId, name, x, y, hasSite, attractiveness, reproduction, isBot, plotLevel } = zoos;
  const sign = selectSign(db);
  const rows = await db
    .select({
      zoo: { id, ownerId, name, sign: zoos.sign, x, y, hasSite, attractiveness, reproduction },
      isBot,
      indicators: { coins: COINS_WITH_BIDS, plotLevel },
      offer: { id: sign.id, price: sign.price, expiresAt: sign.expiresAt, animal: sign.animal },
      stall: { count: sign.count, stamp: sign.stamp },
    })
    .from(zoos)
    .innerJoin(purses, eq(purses.zooId, zoos.id))
    .leftJoinLateral(sign, sql`true`)
    .where(and(eq(zoos.status, "open"), zooIds && isAnyOf(zoos.id, zooIds)));

  return rows.map((row) => ({
    ...row.zoo,
    bot: row.isBot ? row.indicators : null,
    offer: row.offer && { ...row.offer, animal: Animal.parse(row.offer.animal) },
    stall: row.offer ? row.stall : { count: 0, stamp: 0 },
  }));
}

export async function readPublicZoo(db: Sql, zooId: string): Promise<PublicZoo> {
  const [publicZoo] = await readPublicZoos(db, [zooId]);
  if (!publicZoo) throw new RefusalError(refuse("unknown_zoo"));
  return publicZoo;
}
