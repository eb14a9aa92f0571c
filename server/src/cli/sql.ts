import { pipeline } from "node:stream/promises";
import { RefusalError } from "@builazoo/shared/protocol/refusals";
import { z } from "zod";
import { LARGEST_ROW_MB } from "../admin/confinement.ts";
import { csvLines, jsonLines, printable, tableLines } from "../admin/formats.ts";
import { runQuery } from "../admin/queries.ts";
import { openReadOnly } from "../db/open.ts";
import { HostError } from "../host/host-error.ts";
import { readSettings } from "../host/settings.ts";

const MOST = { rows: 1_000_000, megabytes: 100 };
const INTERRUPTED = 130;

const Options = z.object({
  csv: z.boolean().optional(),
  json: z.boolean().optional(),
  timeout: z.coerce.number().min(0.1).max(3600),
});

export async function printQuery(query: string, given: unknown): Promise<void> {
  const options = Options.safeParse(given).data;
  if (!options) throw new HostError("--timeout must be a number of seconds from 0.1 to 3600.");

  const readOnly = await openReadOnly(await readSettings());
  // A copy of the embedded database must not be left behind.
  const interrupt = (): void => void readOnly.close().finally(() => process.exit(INTERRUPTED));
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  const result = await runQuery(readOnly, query, { ...MOST, seconds: options.timeout })
    .catch((error: unknown) => {
      throw error instanceof RefusalError ? new HostError(printable(error.message)) : error;
    })
    .finally(() => readOnly.close());

  const format = options.csv ? csvLines : options.json ? jsonLines : tableLines;
  await pipeline(format(result), process.stdout, { end: false });
  if (result.is_cut) {
    const limit = `${MOST.rows.toLocaleString("en")} rows or ${MOST.megabytes} MB, and a row ${LARGEST_ROW_MB} MB`;
    console.error(`builazoo: only the first ${result.rows.length} rows are printed: an answer is at most ${limit}.`);
    process.exitCode = 1;
  }
}
