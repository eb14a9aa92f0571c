import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { GoingPrices } from "@builazoo/shared/rules/market/going-price";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database, Sql } from "../../db/database.ts";
import type { Transfer } from "../../ledger/postings.ts";
import type { MarketRequest } from "../../sim/commands/outcome.ts";
import type { Zoo } from "../../sim/zoo.ts";
import type { LetterType } from "../letters/letter.ts";
import type { Actor } from "../ownership.ts";
import type { Deal } from "./deal.ts";

export type KindName = MarketRequest["kind"];
export type RequestOf<Kind extends KindName, Type = string> = Extract<MarketRequest, { kind: Kind; type: Type }>;

/** The zoo whose command it is. */
export interface Trader extends Actor {
  readonly isBot: boolean;
  /** The command's draft, which is thrown away unless it is stored. */
  readonly zoo: Zoo;
  readPrices(): Promise<GoingPrices>;
}

/** What the market adds to a command's commit. */
export interface Granted {
  readonly ok: true;
  readonly answer?: Omit<Acceptance, "ok">;
  readonly events?: readonly ZooEvent[];
  /** Those that are no part of a deal: into escrow, and back out. */
  readonly transfers?: readonly Transfer[];
  readonly deal?: Deal;
}

export interface Handler<Request> {
  /** One that writes runs in the commit's transaction. One that only reads lets the commit be a single statement. */
  readonly writes: boolean;
  handle(db: Sql, trader: Trader, request: Request): Promise<Granted | Refusal>;
}

/** All that the rest of the server knows of a kind of deal. One that puts nothing in escrow leaves those parts out. */
export interface DealKind<Kind extends KindName> extends Partial<Escrowing> {
  readonly request: { readonly [Type in RequestOf<Kind>["type"]]: Handler<RequestOf<Kind, Type>> };
  /** What its deals and its expiries tell the zoos that are not acting. */
  readonly letters: readonly LetterType[];
}

interface Escrowing {
  /** Its terms, a row for each escrow. Any `status` but open, cancelled and expired means that a deal closed it. */
  readonly table: PgTable;
  /** Closes what is due, without opening any zoo. Any process may run it, at any time. */
  expire(db: Database, tick: number): Promise<void>;
  /** Closes what can no longer become a deal, since a zoo or an animal has gone. It reads all that is open. */
  closeBroken(db: Database, tick: number): Promise<void>;
  /** Makes all that a zoo has open due now. */
  expireEarly(tx: Sql, actor: Actor): Promise<void>;
  /** Closes all that a zoo being deleted has open, waiting for any deal under way. Gives the refunds to post. */
  onDeparture(tx: Sql, actor: Actor): Promise<Transfer[]>;
}
