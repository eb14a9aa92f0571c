import { Animal } from "@builazoo/shared/rules/animal";
import { and, desc, eq, lt, ne } from "drizzle-orm";
import type { Sql } from "../db/database.ts";
import { animals, offers, zoos } from "../db/schema.ts";
import { isOnShow } from "../world/faces.ts";

export interface ShownOffer {
  readonly id: string;
  readonly zooId: string;
  readonly sellerIsBot: boolean;
  readonly price: number;
  readonly listedTick: number;
  readonly animal: Animal;
  readonly bornAt: Date;
}

export interface Page {
  readonly offers: readonly ShownOffer[];
  /** The cursor of the next page, or null on the last. */
  readonly next: number | null;
}

/** What other zoos have on show, newest first. */
export async function browseOffers(db: Sql, viewerZooId: string, limit: number, cursor?: number): Promise<Page> {
  const { id, sellerZooId, price, listedTick, animal, rank } = offers;
  const rows = await db
    .select({
      id,
      zooId: sellerZooId,
      sellerIsBot: zoos.isBot,
      price,
      listedTick,
      animal,
      bornAt: animals.bornAt,
      rank,
    })
    .from(offers)
    .innerJoin(zoos, eq(zoos.id, sellerZooId))
    .innerJoin(animals, eq(animals.id, offers.animalId))
    .where(and(isOnShow(db), ne(sellerZooId, viewerZooId), cursor === undefined ? undefined : lt(rank, cursor)))
    .orderBy(desc(rank))
    .limit(limit + 1);

  const page = rows.slice(0, limit);
  return {
    offers: page.map((row) => ({ ...row, animal: Animal.parse(row.animal) })),
    next: rows.length > limit ? (page.at(-1)?.rank ?? null) : null,
  };
}
