import { type SQL, sql } from "drizzle-orm";
import type { Sql } from "../database.ts";

// Every name here is spelt by Postgres, quoted and with its schema, so it can go into a statement as it is.

export type Column = { readonly name: string; readonly type: string };
export type Table = { readonly name: string; readonly columns: readonly Column[] };
export type ForeignKey = { readonly table: string; readonly name: string; readonly definition: string };

export const WORLD_TABLE = "public.world";

/** What the migrations' schemas hold of one kind, apart from what an extension has put there. */
function relations(kind: "r" | "S"): SQL {
  return sql`(
    select c.oid, format('%I.%I', nspname, relname) as name
    from pg_class c join pg_namespace n on n.oid = relnamespace
    where relkind = ${kind} and nspname in ('public', 'dashboard')
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
  )`;
}

/** With the columns that are stored, and not those that are computed. */
export async function listTables(db: Sql): Promise<Table[]> {
  const { rows } = await db.execute<Table>(sql`
    select t.name, json_agg(
      json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from ${relations("r")} t join pg_attribute on attrelid = t.oid
    where attnum > 0 and not attisdropped and attgenerated = ''
    group by t.name order by t.name`);
  return rows;
}

export async function listSequences(db: Sql): Promise<string[]> {
  const { rows } = await db.execute<{ name: string }>(sql`select name from ${relations("S")} s order by name`);
  return rows.map(({ name }) => name);
}

export async function listForeignKeys(db: Sql): Promise<ForeignKey[]> {
  const { rows } = await db.execute<ForeignKey>(sql`
    select t.name as table, quote_ident(conname) as name, pg_get_constraintdef(c.oid) as definition
    from ${relations("r")} t join pg_constraint c on conrelid = t.oid
    where contype = 'f' order by c.oid`);
  return rows;
}
