import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { WantedJson } from "@builazoo/shared/protocol/answers";
import type { WantedQuery } from "@builazoo/shared/protocol/queries";
import { and, desc, eq, inArray, lt, ne, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { prepared } from "../../db/prepared.ts";
import { zoos } from "../../db/schema.ts";
import { ADDRESS, addressOf } from "../../world/addresses.ts";
import { given, type Page } from "../paging.ts";
import { wantedOf } from "./posting.ts";
import { wanted } from "./table.ts";

export interface ShownWanted extends WantedJson {
  readonly favour: number;
  readonly postedTick: number;
}

export type WantedSearch = Omit<WantedQuery, "species"> & { readonly species?: SpeciesId | SpeciesId[] };

const MOST_READ_WHOLE = 300;
const IS_OPEN = sql`${wanted.status} = 'open'`;

/** Other zoos' open orders, newest first. */
export async function browseWanted(db: Sql, viewerZooId: string, query: WantedSearch): Promise<Page<ShownWanted>> {
  const { species, limit, cursor } = query;
  const rows = await selectOrders(db)
    .where(
      and(
        IS_OPEN,
        ne(wanted.buyerZooId, viewerZooId),
        given(species, (types) => inArray(wanted.species, [types].flat())),
        given(cursor, (rank) => lt(wanted.rank, rank)),
      ),
    )
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  return { items: page.map(shown), next: rows.length > limit ? (page.at(-1)?.order.rank ?? null) : null };
}

const newestOrders = prepared("newest_orders", (db) => selectOrders(db).where(IS_OPEN).limit(MOST_READ_WHOLE));

/** The newest open orders of every zoo. */
export async function readOrders(db: Sql): Promise<ShownWanted[]> {
  return (await newestOrders(db).execute()).map(shown);
}

function selectOrders(db: Sql) {
  return db
    .select({ order: wanted, buyer: ADDRESS })
    .from(wanted)
    .innerJoin(zoos, eq(zoos.id, wanted.buyerZooId))
    .orderBy(desc(wanted.rank));
}

function shown({ order, buyer }: Awaited<ReturnType<typeof selectOrders>>[number]): ShownWanted {
  return { ...wantedOf(order), buyer: addressOf(buyer), favour: order.favour, postedTick: order.postedTick };
}
