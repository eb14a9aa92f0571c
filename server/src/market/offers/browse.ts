import type { Address } from "@builazoo/shared/protocol/answers";
import type { OffersQuery } from "@builazoo/shared/protocol/queries";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { lineOf } from "@builazoo/shared/rules/animals/breeding";
import type { Point } from "@builazoo/shared/rules/map/geography";
import { and, asc, desc, eq, isNull, lt, lte, ne, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { animals, escrows, zoos } from "../../db/schema.ts";
import { ADDRESS, addressOf } from "../../world/addresses.ts";
import { given, type Page } from "../paging.ts";
import type { Lot } from "./on-show.ts";
import { offers } from "./table.ts";

const PLACE = sql`point(${zoos.x}, ${zoos.y})`;

export interface ShownOffer extends Lot {
  readonly seller: Address;
  readonly reservedFor: string | null;
  readonly favour: number;
  readonly pricedTick: number;
  readonly bornAt: Date;
}

export interface Viewer extends Point {
  readonly id: string;
}

export type Search = Omit<OffersQuery, "mate_for"> & { readonly mateFor?: Animal };

/** What the viewer could buy now: other zoos' stalls, and what is reserved for it. */
export async function browseOffers(db: Sql, viewer: Viewer, search: Search): Promise<Page<ShownOffer>> {
  const { sort, limit, cursor } = search;
  const isForViewer = or(isNull(offers.reservedFor), eq(offers.reservedFor, viewer.id));
  const canBuy = and(eq(offers.status, "open"), isForViewer, ne(offers.sellerZooId, viewer.id));
  // Postgres walks the index of places only for an order by distance alone.
  const newest = desc(offers.rank);
  const order = {
    newest: [newest],
    cheapest: [asc(offers.price), newest],
    nearest: [sql`${PLACE} <-> ${pointOf(viewer)}`],
  };
  // Newest first, the cursor is a rank, so that new offers shift no page. Otherwise it counts the offers seen.
  const [before, skipped] = sort === "newest" ? [cursor, 0] : [undefined, cursor ?? 0];

  const rows = await selectOffers(db)
    .where(
      and(
        canBuy,
        matches(search, viewer),
        given(before, (rank) => lt(offers.rank, rank)),
      ),
    )
    .orderBy(...order[sort])
    .offset(skipped)
    .limit(limit + 1);
  const next = sort === "newest" ? rows[limit - 1]?.rank : skipped + limit;
  return { items: rows.slice(0, limit).map(shown), next: rows.length > limit ? (next ?? null) : null };
}

/** An open offer, for whoever has its link: its reservation is judged on buying. */
export async function findOffer(db: Sql, offerId: string): Promise<ShownOffer | undefined> {
  return (await selectOffers(db).where(and(eq(offers.id, offerId), eq(offers.status, "open")))).map(shown)[0];
}

function selectOffers(db: Sql) {
  const { id, price, favour, expiresTick, reservedFor, pricedTick, rank } = offers;
  const columns = { id, price, favour, expiresAt: expiresTick, reservedFor, pricedTick, animal: escrows.animal, rank };
  return db
    .select({ ...columns, seller: ADDRESS, bornAt: animals.bornAt })
    .from(offers)
    .innerJoin(escrows, eq(escrows.id, offers.id))
    .innerJoin(zoos, eq(zoos.id, offers.sellerZooId))
    .innerJoin(animals, eq(animals.id, offers.animalId));
}

function shown(row: Awaited<ReturnType<typeof selectOffers>>[number]): ShownOffer {
  return { ...row, seller: addressOf(row.seller), animal: Animal.parse(row.animal) };
}

function matches(search: Search, viewer: Point): SQL | undefined {
  return and(
    given(search.zoo_id, (zooId) => eq(offers.sellerZooId, zooId)),
    given(search.species, (species) => eq(offers.species, species)),
    given(search.color_id, (colorId) => eq(offers.colorId, colorId)),
    given(search.least_rarity, (rarity) => sql`${offers.rarity} >= ${rarity}`),
    given(search.stage, (stage) => eq(offers.stage, stage)),
    given(search.max_price, (price) => lte(offers.price, price)),
    given(search.max_distance, (distance) => sql`${PLACE} <@ circle(${pointOf(viewer)}, ${distance})`),
    given(search.mateFor, isMateFor),
  );
}

/** As `areKin` has it: nobody appears twice among the two animals and their forebears. */
function isMateFor(animal: Animal): SQL | undefined {
  const line = lineOf(animal);
  const isKin = sql`${offers.animalId} in ${line} or exists (
    select from jsonb_array_elements(${escrows.animal} -> 'pedigree') forebear where forebear ->> 'id' in ${line})`;
  return and(eq(offers.species, animal.type), ne(offers.stage, "old"), sql`not (${isKin})`);
}

function pointOf({ x, y }: Point): SQL {
  return sql`point(${x}, ${y})`;
}
