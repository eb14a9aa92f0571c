import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { REASONS } from "@builazoo/shared/catalog/reasons";
import { RANKS } from "@builazoo/shared/economy";
import {
  IDLE_TICKS,
  LONGEST_ABSENCE,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_REAL_WEEK,
} from "@builazoo/shared/rules/time";
import { sql } from "drizzle-orm";
import pg from "pg";
import { packageFile } from "../host/package-files.ts";
import type { Sql } from "./database.ts";
import { DROP_TOTALS, defineTotals, SPANS, type Total, totalFrom } from "./totals.ts";

// Each function, total and view is defined once, in a file under sql/. Migrations change only tables and data.

export interface Definition {
  readonly name: string;
  readonly text: string;
}

/** Applies those whose text has changed since the last time, and gives their names. */
export async function applyDefinitions(tx: Sql): Promise<string[]> {
  const kindTables = await readKindTables(tx);
  const functions = read("functions", kindTables).map(({ name, text }) => ({
    name,
    // An immutable one touches no table, and whoever reads a view that calls it must be able to.
    text: /\bIMMUTABLE\b/.test(text) ? text : `${text}REVOKE EXECUTE ON FUNCTION ${name} FROM PUBLIC;`,
  }));
  const totals = {
    name: "totals",
    text: expand(defineTotals(readTotals(), read("audit", kindTables)), kindTables),
  };
  if ((await unapplied(tx, [totals])).length > 0) await detachViews(tx);
  const changed = await unapplied(tx, [...functions, totals, ...inOrderOfUse(read("views", kindTables))]);
  for (const { name, text } of changed) {
    await tx.execute(sql.raw(text));
    await tx.execute(sql`
      insert into drizzle.definitions values (${name}, ${hashOf(text)}) on conflict (name) do update set hash = excluded.hash`);
  }
  return changed.map(({ name }) => name);
}

async function unapplied(tx: Sql, definitions: readonly Definition[]): Promise<Definition[]> {
  await tx.execute(sql`create table if not exists drizzle.definitions (name text primary key, hash text not null)`);
  const applied = await tx.execute<{ hash: string }>(sql`select hash from drizzle.definitions`);
  return definitions.filter(({ text }) => !applied.rows.some(({ hash }) => hash === hashOf(text)));
}

let totalsRead: readonly Total[] | undefined;

/** Once, so that a process goes on summing by the files that it applied, even if they are replaced under it. */
export function readTotals(): readonly Total[] {
  totalsRead ??= read("totals", []).map(totalFrom);
  return totalsRead;
}

/**
 * Leaves the game's views with their columns and no rows, so that a migration can change any table under them.
 * Dropping them instead would take with them a host's own views and grants. `applyDefinitions` fills them again,
 * and counts the totals anew.
 */
export async function detachViews(tx: Sql): Promise<void> {
  const names = filesIn("views").map((file) => basename(file, ".sql"));
  const views = await tx.execute<{ statement: string }>(sql`
    select format('create or replace view %s as select %s where false', c.oid::regclass,
      string_agg(format('null::%s as %I', format_type(atttypid, atttypmod), attname), ', ' order by attnum)) as statement
    from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = 'dashboard'::regnamespace and relname = any(${sql.param(names)})
    group by c.oid`);
  await tx.execute(sql.raw(views.rows.map(({ statement }) => statement).join(";")));
  await tx.execute(sql.raw(DROP_TOTALS));
  await tx.execute(sql`drop table if exists drizzle.definitions`);
}

/** What the files take from the program, each written `{{NAME}}`. */
const VALUES: Readonly<Record<string, string | number>> = {
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_REAL_WEEK,
  IDLE_TICKS,
  LONGEST_ABSENCE,
  SPANS: SPANS.join(", "),
  RANKS: RANKS.map(({ renown }) => renown).join(", "),
  REASONS: Object.entries(REASONS)
    .map(([reason, { kind, description }]) => `(${[reason, kind, description].map(pg.escapeLiteral).join(", ")})`)
    .join(", "),
};

/** A kind of deal keeps its terms in a table whose key is its escrow's. */
async function readKindTables(tx: Sql): Promise<string[]> {
  const { rows } = await tx.execute<{ name: string }>(sql`
    select relname as name
    from pg_constraint reference join pg_constraint key using (conrelid, conkey) join pg_class on pg_class.oid = conrelid
    where reference.confrelid = 'escrows'::regclass and key.contype = 'p' order by 1`);
  return rows.map(({ name }) => name);
}

/** `{{EACH_KIND …}}` repeats its text for each kind of deal, with the name of that kind's table in place of KIND. */
function expand(template: string, kindTables: readonly string[]): string {
  return template
    .replace(/{{EACH_KIND (.*?)}}/gs, (_, text: string) =>
      kindTables.map((table) => text.replaceAll("KIND", table)).join("\n"),
    )
    .replace(/{{(\w+)}}/g, (unknown, name: string) => String(VALUES[name] ?? unknown));
}

function filesIn(folder: string): string[] {
  const path = packageFile(`server/src/db/sql/${folder}`);
  return readdirSync(path)
    .filter((file) => file.endsWith(".sql"))
    .sort()
    .map((file) => join(path, file));
}

function read(folder: string, kindTables: readonly string[]): Definition[] {
  return filesIn(folder).map((file) => ({
    name: basename(file, ".sql"),
    text: expand(readFileSync(file, "utf8"), kindTables),
  }));
}

/** Each view comes after those that it reads. */
function inOrderOfUse(views: readonly Definition[]): Definition[] {
  const ordered = new Set<Definition>();
  const add = (view: Definition): void => {
    const isRead = ({ name }: Definition): boolean => new RegExp(`(FROM|JOIN) dashboard\\.${name}\\b`).test(view.text);
    for (const other of views.filter(isRead)) add(other);
    ordered.add(view);
  };
  for (const view of views) add(view);
  return [...ordered];
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
