import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { WantedJson } from "@builazoo/shared/protocol/answers";
import type { WantedQuery } from "@builazoo/shared/protocol/queries";
import { and, desc, eq, inArray, lt, ne } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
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

/** Other zoos' open orders, newest first. */
export async function browseWanted(db: Sql, viewerZooId: string, query: WantedSearch): Promise<Page<ShownWanted>> {
  const { species, limit, cursor } = query;
  const rows = await db
    .select({ order: wanted, buyer: ADDRESS })
    .from(wanted)
    .innerJoin(zoos, eq(zoos.id, wanted.buyerZooId))
    .where(
      and(
        eq(wanted.status, "open"),
        ne(wanted.buyerZooId, viewerZooId),
        given(species, (types) => inArray(wanted.species, [types].flat())),
        given(cursor, (rank) => lt(wanted.rank, rank)),
      ),
    )
    .orderBy(desc(wanted.rank))
    .limit(limit + 1);
  const page = rows.slice(0, limit);
  return {
    items: page.map(({ order, buyer }) => ({
      ...wantedOf(order),
      buyer: addressOf(buyer),
      favour: order.favour,
      postedTick: order.postedTick,
    })),
    next: rows.length > limit ? (page.at(-1)?.order.rank ?? null) : null,
  };
}
