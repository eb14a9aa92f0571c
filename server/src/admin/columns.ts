import type { Column } from "@builazoo/shared/protocol/admin";
import pg from "pg";

const { INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC, BOOL, TIMESTAMPTZ, JSON: PLAIN_JSON, JSONB } = pg.types.builtins;

const KINDS = new Map<number, Column["kind"]>([
  ...[INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC].map((type) => [type, "number"] as const),
  [BOOL, "boolean"],
  [TIMESTAMPTZ, "time"],
  [PLAIN_JSON, "json"],
  [JSONB, "json"],
]);

/**
 * The columns that a statement would give, without running it. The extended protocol refuses more than one statement.
 * `pg` has no call for this, but takes any object that can drive its connection.
 */
export function describeColumns(client: pg.Client, text: string): Promise<Column[]> {
  return new Promise((resolve, reject) => {
    let columns: Column[] = [];
    client.query({
      submit(connection: pg.Connection): void {
        connection.parse({ name: "", text, types: [] }, true);
        connection.describe({ type: "S", name: "" }, true);
        connection.sync();
      },
      handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
        columns = fields.map(({ name, dataTypeID }) => ({ name, kind: KINDS.get(dataTypeID) ?? "text" }));
      },
      handleReadyForQuery: (): void => resolve(columns),
      handleError: reject,
    });
  });
}
