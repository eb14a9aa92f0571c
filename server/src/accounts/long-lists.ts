import { type SQL, sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../db/database.ts";

// The two lists of an export that grow with every day of play. In each, one zoo's rows get their ids in the order of
// their commits: its purse is locked for a transfer, and only its writer adds notices. So all the rows up to an id are
// the list as it stood when that id was its last.

export const LONG_LISTS = ["ledger", "notices"] as const;
export type LongList = (typeof LONG_LISTS)[number];

/** A page takes a few milliseconds, which is how long it may hold the embedded database's one connection. */
export const PAGE_ROWS = 500;

export interface Span {
  readonly zooId: string;
  readonly afterId: number;
  readonly lastId: number;
}

export type ListPage = {
  /** JSON objects, with commas between them. */
  readonly items: string;
  readonly lastId: number;
};

/** Zero for an empty list. */
export function lastIdsOf(zooId: string): Readonly<Record<LongList, SQL>> {
  return {
    ledger: sql`greatest(0, (select max(id) from transfers where from_zoo_id = ${zooId}),
      (select max(id) from transfers where to_zoo_id = ${zooId}))`,
    notices: sql`greatest(0, (select max(id) from notices where zoo_id = ${zooId}))`,
  };
}

/** The first rows of a span. It fails if there are none, as when the zoo was deleted, with its notices, in mid-export. */
export async function readPage(db: Sql, list: LongList, { zooId, afterId, lastId }: Span): Promise<ListPage> {
  const firstInSpan = sql`id > ${afterId} and id <= ${lastId} order by id limit ${PAGE_ROWS}`;
  const entries = (side: SQL, amount: SQL): SQL => sql`
    select id as transfer_id, ${amount} as amount, reason, deal_id as offer_id, posted_at
    from transfers where ${side} = ${zooId} and ${firstInSpan}`;
  const [id, rows] = {
    ledger: [
      sql`transfer_id`,
      sql`(${entries(sql`from_zoo_id`, sql`-amount`)}) union all (${entries(sql`to_zoo_id`, sql`amount`)})
        order by transfer_id fetch first ${sql.raw(String(PAGE_ROWS))} rows with ties`,
    ],
    notices: [sql`id`, sql`select id, tick, is_read, event from notices where zoo_id = ${zooId} and ${firstInSpan}`],
  }[list];
  const page = await db.execute<ListPage>(sql`
    select string_agg(to_json(item)::text, ',' order by ${id}) as items, max(${id})::float8 as "lastId"
    from (${rows}) item having count(*) > 0`);
  return onlyRow(page.rows);
}
