import type { Animal } from "@builazoo/shared/rules/animals/animal";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { escrows, zoos } from "../../db/schema.ts";
import { offers } from "./table.ts";

/** An offer, as the map shows it. */
export interface Lot {
  readonly id: string;
  readonly price: number;
  readonly expiresAt: number;
  readonly animal: Animal;
}

/** The largest prime that fits the 16 bits that the map syncs. */
const STAMPS = 65_521;

/**
 * A lateral subquery on `zoos`: the offer on its sign, which is the newest that anyone can buy, with the size of its stall
 * and a number that changes when the stall does. A test ties it to `onTheSign`, by which a zoo knows its own.
 */
export function selectSign(db: Sql) {
  return db
    .select({
      id: offers.id,
      price: offers.price,
      expiresAt: offers.expiresTick,
      animal: sql<unknown>`(select ${escrows}.animal from ${escrows} where ${escrows}.id = ${offers}.id)`.as("animal"),
      count: sql<number>`(count(*) over ())::integer`.as("count"),
      stamp: sql<number>`(sum(${offers.rank} * ${offers.price}) over () % ${STAMPS})::integer`.as("stamp"),
    })
    .from(offers)
    .where(and(eq(offers.sellerZooId, zoos.id), sql`${offers.status} = 'open'`, isNull(offers.reservedFor)))
    .orderBy(desc(offers.rank))
    .limit(1)
    .as("sign");
}
