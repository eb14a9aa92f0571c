import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, eq, isNull, lt, notExists, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Sql } from "../../db/database.ts";
import { offers } from "./table.ts";

/** An offer, as the map shows it. */
export interface Lot {
  readonly id: string;
  readonly price: number;
  readonly expiresAt: number;
  readonly animal: Animal;
}

/**
 * A condition on `offers`: the oldest open offer of its zoo that is not reserved, which is the one on show.
 * The map, the search and a purchase all ask this. A test ties it to `queueOf`, by which a zoo knows its own.
 */
export function isOnShow(db: Sql): SQL | undefined {
  const older = alias(offers, "older");
  const isQueued = (offer: typeof offers | typeof older): SQL | undefined =>
    // Spelt out, since a prepared statement cannot use the index of open offers if their status is a parameter.
    and(sql`${offer.status} = 'open'`, isNull(offer.reservedFor));
  const isOlder = and(eq(older.sellerZooId, offers.sellerZooId), isQueued(older), lt(older.rank, offers.rank));
  return and(isQueued(offers), notExists(db.select({ id: older.id }).from(older).where(isOlder)));
}
