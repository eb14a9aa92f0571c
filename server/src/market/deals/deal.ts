import type { Animal } from "@builazoo/shared/rules/animals/animal";
import type { Destination } from "@builazoo/shared/rules/market/deliveries";
import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { PARTIES } from "../../db/schema.ts";
import type { Transfer } from "../../ledger/postings.ts";
import type { Addressed } from "../letters/letter.ts";

export type Party = { readonly zooId: string } | Exclude<(typeof PARTIES)[number], "zoo">;

/** The escrow that a deal closes, and the row that its kind judged it by. The deal fails if that row has changed since. */
export interface Claim {
  readonly escrowId: string;
  readonly table: PgTable;
  /** As `versionOf` read it. */
  readonly version: string;
  /** The `status` that the row is left with. */
  readonly status: string;
}

/** The animal is on its zoo's grounds, or in the escrow that is claimed. */
export interface HandOver {
  readonly animal: Animal;
  /** Null for the society's, which is registered with its buyer just before. */
  readonly fromZooId: string | null;
  readonly to: Party;
  /** Where that party is, if it is no zoo. */
  readonly destination?: Destination;
  readonly dueTick: number;
}

/** What a zoo on probation gives another player by a price that is off the going one. It is capped. */
export interface Favour {
  readonly fromZooId: string;
  readonly toZooId: string;
  readonly coins: number;
}

/** A deal of any kind, as data. The database's `settle_deal` applies all of it or none, in the acting zoo's commit. */
export interface Deal {
  readonly id: string;
  readonly kind: string;
  readonly tick: number;
  readonly claim?: Claim;
  readonly seller: Party;
  readonly buyer: Party;
  readonly price: number;
  readonly fee: number;
  readonly isPrivate: boolean;
  readonly transfers: readonly Transfer[];
  readonly handOvers: readonly HandOver[];
  /** To the parties that are not acting, whose zoos are never touched. */
  readonly letters: readonly Addressed[];
  readonly favour?: Favour | undefined;
}

/** Postgres stamps each version of a row with the transaction that wrote it, so no writer can forget to. */
export function versionOf(table: PgTable): SQL<string> {
  return sql<string>`${table}.xmin::text`;
}
