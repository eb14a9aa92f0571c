import { readFileSync } from "node:fs";
import { expect } from "vitest";

const PLAIN_VIEWS = readFileSync(new URL("plain-views.sql", import.meta.url), "utf8");

/** Each view that reads totals has the rows of its plain twin, to the last digit. */
export function expectPlainRows({ db }) {
  return db.withConnection(async (connection) => {
    const rows = async (query) => (await connection.execute(query)).rows;
    await connection.execute(`begin; ${PLAIN_VIEWS}`);
    try {
      for (const [, view] of PLAIN_VIEWS.matchAll(/CREATE VIEW plain\.(\w+)/g)) {
        const columns = Object.keys((await rows(`table plain.${view} limit 1`))[0] ?? {});
        expect(columns, `plain.${view} has rows`).not.toEqual([]);
        const lines = (schema) => rows(`select (${columns})::text as line from ${schema}.${view} order by 1`);
        expect(await lines("dashboard"), view).toEqual(await lines("plain"));
      }
    } finally {
      await connection.execute("rollback");
    }
  });
}
