import { randomBytes } from "node:crypto";
import type pg from "pg";

export const ROLE = "builazoo_dashboard";

const LONGEST_ERROR = 1000;
/** A row is formatted in one piece, which can take many times its size. */
export const LARGEST_ROW_MB = 5;

/**
 * Gives each row as a JSON list of texts, and then a null if there were more than the limits allow.
 * An error is cut short as well, since it can quote a value of any size.
 */
const READ_ROWS = `(statement text, is_json boolean[], most_rows integer, most_bytes bigint) returns setof json
language plpgsql security definer as $$
declare
  found_row record;
  cells text;
begin
  for found_row in execute statement loop
    cells := to_json(array(
      select case when is_json[place] then nullif(value::text, 'null') else value #>> '{}' end
      from json_each(to_json(found_row)) with ordinality as cell (name, value, place)
    ));
    most_rows := most_rows - 1;
    most_bytes := most_bytes - octet_length(cells);
    if most_rows < 0 or most_bytes < 0 or octet_length(cells) > ${LARGEST_ROW_MB * 1_000_000} then
      return next null;
      return;
    end if;
    return next cells::json;
  end loop;
exception when others then
  raise exception using errcode = sqlstate, message = left(sqlerrm, ${LONGEST_ERROR});
end $$`;

/**
 * Begins a read-only transaction as the dashboards' role, which the caller must roll back. Returns the name of a
 * function that runs a statement.
 *
 * `SET ROLE` alone confines nothing: a query can undo it with `set_config`, and run another through `query_to_xml`.
 * Within a security-definer function, Postgres refuses any change of role. This one belongs to the role, and is never
 * committed, so nobody else sees it.
 */
export async function confine(client: pg.Client): Promise<string> {
  const schema = `confined_${randomBytes(8).toString("hex")}`;
  const name = `${schema}.read_rows`;
  await client.query(`
    begin read write;
    create schema ${schema};
    create function ${name}${READ_ROWS};
    grant usage, create on schema ${schema} to ${ROLE};
    alter function ${name} owner to ${ROLE};
    revoke create on schema ${schema} from ${ROLE};
    set local role ${ROLE};
    set local search_path = dashboard;
    set local time zone 'UTC';
    set local jit = off;
    set transaction read only`);
  return name;
}
