import type { Definition } from "./definitions.ts";

// The schema `totals` follows wholly from the game's tables, so it is in no migration and no backup. A file of
// sql/totals is a query that adds up rows of `history.TABLE`, and that ends by grouping by its keys. It gives:
//
//   totals.NAME_kept      a table: what the summed rows came to
//   totals.NAME_unsummed  a view: the same for the other rows
//   totals.NAME           a view of both, so up to two rows a key, which a reader adds up
//   totals.NAME_summed    a view: what the table should hold
//
// OFFSET 0 in one makes a join a look-up for each row, where the planner would read a whole table of middling size.

export interface Total {
  readonly name: string;
  readonly keys: readonly string[];
  readonly query: string;
  /** A query with a HAVING is a balance: it keeps no row whose figures are all zero. */
  readonly isBalance: boolean;
}

/** The lengths of the periods that charts choose from, in game days. 300 of the longest are 56 real years. */
export const SPANS = Array.from({ length: 13 }, (_, power) => 2 ** power);

/** The tables whose rows are marked as they are summed, and when a row is over: nothing that is added up will change. */
export const IS_OVER = {
  animals: "whereabouts IN ('dead', 'released', 'city', 'reserve') AND ended_tick IS NOT NULL",
  escrows: "EXISTS (SELECT FROM totals.terms WHERE id = escrows.id AND status <> 'open')",
  deals: "NOT EXISTS (SELECT FROM public.hand_overs WHERE deal_id = deals.id AND delivered_at IS NULL)",
  contracts: "expires_tick <= (SELECT max(stored_tick) FROM public.zoos)",
  matings: "true",
  reserve_residents: "true",
  // A command would wait for a row of its own day while that is being marked.
  active_days: "day < (now() AT TIME ZONE 'UTC')::date - 1",
} as const;

const CHECKED_ID = "(SELECT transfer_id FROM public.checked_point)";

/** The ledger is never rewritten, so it has a point in place of marks. The upper bound tells the planner that few lie past it. */
const PARTS_OF_HISTORY = `
  CREATE VIEW totals.terms AS
    SELECT NULL::uuid AS id, NULL::text AS status WHERE false {{EACH_KIND UNION ALL SELECT id, status FROM public.KIND}};
  CREATE VIEW totals.transfers_summed AS SELECT * FROM public.transfers WHERE id <= ${CHECKED_ID};
  CREATE VIEW totals.transfers_unsummed AS
    SELECT * FROM public.transfers WHERE id > ${CHECKED_ID} AND id <= (SELECT max(id) FROM public.transfers);
  ${Object.keys(IS_OVER)
    .map(
      (table) => `
  CREATE VIEW totals.${table}_summed AS SELECT * FROM public.${table} WHERE is_summed;
  CREATE VIEW totals.${table}_unsummed AS SELECT * FROM public.${table} WHERE NOT is_summed;`,
    )
    .join("")}
  CREATE VIEW totals.hand_overs_unsummed AS
    SELECT h.* FROM totals.deals_unsummed d JOIN public.hand_overs h ON h.deal_id = d.id;`;

/** A host's own schema of that name is left alone, and creating the game's then fails. */
export const DROP_TOTALS = `
  DO $$ BEGIN IF to_regclass('totals.transfers_unsummed') IS NOT NULL THEN DROP SCHEMA totals CASCADE; END IF; END $$`;

export function totalFrom({ name, text }: Definition): Total {
  const [, keys, having] = /\nGROUP BY ([\w, ]+)\n(HAVING .*\n)?$/.exec(text) ?? [];
  if (keys === undefined) throw new Error(`The total ${name} does not end by grouping by its keys`);
  return { name, keys: keys.split(", "), query: text, isBalance: having !== undefined };
}

/** Gives the query with something in place of each `history.NAME`. */
export function over(query: string, source: (name: string) => string): string {
  return query.replace(/\bhistory\.(\w+)/g, (_, name: string) => source(name));
}

/** The statements that make the schema, and count what is summed already. */
export function defineTotals(totals: readonly Total[], audits: readonly Definition[]): string {
  return [
    "CREATE SCHEMA totals;",
    PARTS_OF_HISTORY,
    ...totals.map(defineTotal),
    ...audits.map((audit) => defineAudit(audit, totals)),
    defineCheck("miscounts", totals.map(miscountsOf).join(" UNION ALL ")),
  ].join("\n");
}

function defineTotal({ name, keys, query }: Total): string {
  return `
    CREATE VIEW totals.${name}_summed AS ${over(query, (table) => `totals.${table}_summed`)};
    CREATE VIEW totals.${name}_unsummed AS ${over(query, (table) => `totals.${table}_unsummed`)};
    CREATE TABLE totals.${name}_kept AS TABLE totals.${name}_summed;
    CREATE UNIQUE INDEX ON totals.${name}_kept (${keys});
    CREATE VIEW totals.${name} AS TABLE totals.${name}_kept UNION ALL TABLE totals.${name}_unsummed;`;
}

/** An audit reads tables and totals as `history.NAME`. The full one takes whole tables, and trusts no total. */
function defineAudit({ name, text }: Definition, totals: readonly Total[]): string {
  const queryOf = (source: string): string | undefined => totals.find((total) => total.name === source)?.query;
  const whole = (source: string): string => {
    const query = queryOf(source);
    return query ? `(${over(query, whole)})` : `public.${source}`;
  };
  const unchecked = (source: string): string => (queryOf(source) ? `totals.${source}` : `totals.${source}_unsummed`);
  return (
    defineCheck(`full_audit_of_${name}`, over(text, whole)) + defineCheck(`audit_of_${name}`, over(text, unchecked))
  );
}

/**
 * A function, since Postgres would spend seconds compiling so long a plan, and a view cannot forbid that. The dashboards'
 * role reaches it only through their views, as it may name nothing in this schema.
 */
function defineCheck(name: string, query: string): string {
  return `
    CREATE FUNCTION totals.${name}() RETURNS TABLE (promise text, detail text) LANGUAGE sql STABLE SECURITY DEFINER
    SET jit = off SET search_path = pg_catalog, pg_temp AS $check$ ${query} $check$;`;
}

/** The rows that only one of the table and the history has. */
function miscountsOf({ name }: Total): string {
  return `
    SELECT 'totals_agree', format('the total ${name} %s %s, unlike the history', CASE WHEN sum(side) > 0 THEN 'has' ELSE 'lacks' END, line)
    FROM (
      SELECT kept::text AS line, 1 AS side FROM totals.${name}_kept kept
      UNION ALL
      SELECT summed::text, -1 FROM totals.${name}_summed summed
    ) sides
    GROUP BY line HAVING sum(side) <> 0`;
}
