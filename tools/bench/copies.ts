import { sitePosition } from "@builazoo/shared/rules/map/geography";
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../../server/src/db/database.ts";
import * as tables from "../../server/src/db/schema.ts";
import { offers } from "../../server/src/market/offers/table.ts";

/** The columns that must differ between copies, besides ids. */
const OWN_VALUES = new Map<PgColumn, SQL>([
  [tables.zoos.x, sql`site.x`],
  [tables.zoos.y, sql`site.y`],
  [tables.tokens.sha256, sql`model.sha256 || number`],
  [tables.pushSubscriptions.tokenSha256, sql`model.token_sha256 || number`],
  [tables.pushSubscriptions.endpoint, sql`model.endpoint || number`],
]);

/**
 * Copies a closed zoo's rows to the sites from `first` on, far quicker than zoos are staged. Snapshots are copied unread
 * and the ledger is left out, so the copies are there to be passed over, and not to be opened or audited.
 */
export async function copyRows(db: Database, zooId: string, first: number, count: number): Promise<void> {
  const { accounts, tokens, zoos, purses, animals, escrows, inbox, notices, pushPacing, pushSubscriptions } = tables;
  const ownerId = sql`(select owner_id from zoos where id = ${zooId})`;
  const owned = [purses, animals, escrows, inbox, notices, pushPacing, pushSubscriptions];
  const sources: [PgTable, SQL][] = [
    [accounts, sql`id = ${ownerId}`],
    [tokens, sql`account_id = ${ownerId}`],
    [zoos, sql`id = ${zooId}`],
    [offers, sql`seller_zoo_id = ${zooId}`],
    ...owned.map((table): [PgTable, SQL] => [table, sql`zoo_id = ${zooId}`]),
  ];
  const sites = Array.from({ length: count }, (_, place) => ({
    number: first + place,
    ...sitePosition(first + place),
  }));
  await db.transaction(async (tx) => {
    // Checking the foreign keys would take longer than all the rest.
    await tx.execute(sql`set local session_replication_role = replica`);
    await tx.execute(sql`create temporary table site (number integer, x integer, y integer) on commit drop`);
    await tx.execute(sql`insert into site select * from json_populate_recordset(null::site, ${JSON.stringify(sites)})`);
    for (const [table, isModels] of sources) {
      const columns = Object.values(getTableColumns(table)).filter(({ generatedIdentity }) => !generatedIdentity);
      await tx.execute(sql`
        insert into ${table} (${sql.join(columns.map(nameOf), sql`, `)})
        select ${sql.join(columns.map(valueOfCopy), sql`, `)} from (select * from ${table} where ${isModels}) model, site`);
    }
  });
}

function nameOf(column: PgColumn): SQL {
  return sql`${sql.identifier(toSnakeCase(column.name))}`;
}

/** A copy's ids are its model's, with its site's number for their first digits. */
function valueOfCopy(column: PgColumn): SQL {
  const value = sql`model.${nameOf(column)}`;
  if (column.getSQLType() !== "uuid") return OWN_VALUES.get(column) ?? value;
  return sql`overlay(${value}::text placing lpad(to_hex(number), 8, '0') from 1)::uuid`;
}
