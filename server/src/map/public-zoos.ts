import { RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, eq, sql } from "drizzle-orm";
import { isAnyOf, type Sql } from "../db/database.ts";
import { escrows, purses, zoos } from "../db/schema.ts";
import { isOnShow, type Lot } from "../market/offers/on-show.ts";
import { offers } from "../market/offers/table.ts";

/** What everyone may know of a zoo. */
export interface PublicZoo {
  readonly id: string;
  readonly ownerId: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly attractiveness: number;
  readonly reproduction: number;
  /** The two indicators that only bots show. */
  readonly bot: { readonly coins: number; readonly plotLevel: number } | null;
  readonly offer: Lot | null;
}

/** Of these zoos, or of all. Those that have left the map have none. */
export async function readPublicZoos(db: Sql, zooIds?: readonly string[]): Promise<PublicZoo[]> {
  const { id, ownerId, name, x, y, attractiveness, reproduction, isBot, plotLevel } = zoos;
  const rows = await db
    .select({
      zoo: { id, ownerId, name, x, y, attractiveness, reproduction },
      isBot,
      indicators: { coins: purses.coins, plotLevel },
      offer: {
        id: offers.id,
        price: offers.price,
        expiresAt: offers.expiresTick,
        animal: sql<unknown>`${escrows.animal}`,
      },
    })
    .from(zoos)
    .innerJoin(purses, eq(purses.zooId, zoos.id))
    .leftJoin(offers, and(eq(offers.sellerZooId, zoos.id), isOnShow(db)))
    .leftJoin(escrows, eq(escrows.id, offers.id))
    .where(and(eq(zoos.status, "open"), zooIds && isAnyOf(zoos.id, zooIds)));

  return rows.map((row) => ({
    ...row.zoo,
    bot: row.isBot ? row.indicators : null,
    offer: row.offer && { ...row.offer, animal: Animal.parse(row.offer.animal) },
  }));
}

export async function readPublicZoo(db: Sql, zooId: string): Promise<PublicZoo> {
  const [publicZoo] = await readPublicZoos(db, [zooId]);
  if (!publicZoo) throw new RefusalError(refuse("unknown_zoo"));
  return publicZoo;
}
