import type { Address } from "@builazoo/shared/protocol/answers";
import type { PageQuery } from "@builazoo/shared/protocol/queries";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, asc, desc, eq, gt, isNull, or, type SQL } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { escrows, zoos } from "../../db/schema.ts";
import { ADDRESS, addressOf } from "../../world/addresses.ts";
import { given, type Page } from "../paging.ts";
import { auctions, IS_OPEN } from "./table.ts";

export type ShownAuction = typeof auctions.$inferSelect & {
  readonly animal: Animal;
  readonly seller: Address | null;
  /** The leader's hidden maximum, for the leader's eyes alone. */
  readonly highest: number;
};

/** The oldest first. */
export async function browseAuctions(db: Sql, { limit, cursor }: PageQuery): Promise<Page<ShownAuction>> {
  const isAfter = given(cursor, (rank) => gt(auctions.rank, rank));
  const rows = await readAuctions(db, isAfter, limit + 1);
  return { items: rows.slice(0, limit), next: rows.length > limit ? (rows[limit - 1]?.rank ?? null) : null };
}

export async function findAuction(db: Sql, auctionId: string): Promise<ShownAuction | undefined> {
  return (await readAuctions(db, eq(auctions.id, auctionId), 1))[0];
}

export function readNewestAuctions(db: Sql, limit: number): Promise<ShownAuction[]> {
  return readAuctions(db, undefined, limit, desc);
}

async function readAuctions(db: Sql, which: SQL | undefined, limit: number, direction = asc): Promise<ShownAuction[]> {
  const rows = await db
    .select({ auction: auctions, animal: escrows.animal, highest: escrows.coins, seller: ADDRESS })
    .from(auctions)
    .innerJoin(escrows, eq(escrows.id, auctions.id))
    .leftJoin(zoos, eq(zoos.id, auctions.sellerZooId))
    .where(and(IS_OPEN, or(isNull(zoos.id), eq(zoos.status, "open")), which))
    .orderBy(direction(auctions.rank))
    .limit(limit);
  return rows.map(({ auction, animal, highest, seller }) => ({
    ...auction,
    animal: Animal.parse(animal),
    seller: seller && addressOf(seller),
    highest,
  }));
}
