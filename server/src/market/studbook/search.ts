import type { StudbookQuery } from "@builazoo/shared/protocol/queries";
import { type Animal, stageOf } from "@builazoo/shared/rules/animals/animal";
import { areKin } from "@builazoo/shared/rules/animals/breeding";
import { and, eq, gte, isNotNull, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { Sql } from "../../db/database.ts";
import { animals, zoos } from "../../db/schema.ts";
import { given } from "../paging.ts";
import { type Living, readLiving } from "./living.ts";

/** Kin and elders are sifted out after reading. A page that is still short after this many readings is given as it is. */
const MOST_READINGS = 3;

export type StudbookSearch = Omit<StudbookQuery, "mate_for"> & { readonly mateFor?: Animal | undefined };

export interface Found {
  readonly items: readonly Living[];
  readonly next: string | null;
}

/** The rarest first, in the order of an index, so that a page costs the same in a world of any size. */
export async function searchStudbook(db: Sql, viewerZooId: string, search: StudbookSearch): Promise<Found> {
  const { mateFor, studs, limit } = search;
  const suits = ({ animal }: Living): boolean =>
    !((mateFor || studs) && stageOf(animal) === "old") && !(mateFor && areKin(mateFor, animal));
  const items: Living[] = [];
  let cursor = search.cursor;
  for (let reading = 0; reading < MOST_READINGS && items.length < limit; reading++) {
    const wanted = limit - items.length;
    const rows = await readLiving(db, and(matches(search, viewerZooId), given(cursor, isAfter)), wanted + 1);
    items.push(...rows.slice(0, wanted).filter(suits));
    const last = rows[wanted - 1]?.animal;
    if (!last || rows.length === wanted) return { items, next: null };
    cursor = `${last.rarity}_${last.id}`;
  }
  return { items, next: cursor ?? null };
}

function matches(search: StudbookSearch, viewerZooId: string): SQL | undefined {
  const isForViewer = or(isNull(animals.studForZooId), eq(animals.studForZooId, viewerZooId));
  return and(
    search.zoo_id ? eq(animals.zooId, search.zoo_id) : eq(zoos.hasSite, true),
    given(search.species, (species) => eq(animals.type, species)),
    given(search.mateFor, ({ type }) => eq(animals.type, type)),
    given(search.color_id, (colorId) => eq(animals.colorId, colorId)),
    given(search.least_rarity, (rarity) => gte(sql`${animals.rarity}`, rarity)),
    search.studs ? and(isNotNull(animals.studFee), ne(animals.zooId, viewerZooId), isForViewer) : undefined,
  );
}

function isAfter(cursor: string): SQL {
  const [rarity, id] = cursor.split("_");
  return sql`(${animals.rarity}, ${animals.id}) < (${rarity}::smallint, ${id}::uuid)`;
}
