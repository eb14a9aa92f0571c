import { isOutage } from "../db/database.ts";
import { openForReading } from "../db/open.ts";
import { HostError } from "../host/host-error.ts";
import { rootCause } from "../host/log.ts";
import { readSettings } from "../host/settings.ts";
import { audit, auditFromCheckedPoint } from "../ledger/audit.ts";

export async function printAudit({ full }: { full?: boolean }): Promise<void> {
  const db = await openForReading(await readSettings());
  const violations = await (full ? audit(db.sql) : auditFromCheckedPoint(db.sql))
    .catch((error: unknown) => {
      const problem = isOutage(error) ? "cannot be reached" : "holds no Builazoo world that can be audited";
      throw new HostError(`The database ${problem}: ${rootCause(error)}`);
    })
    .finally(() => db.close());

  for (const { promise, detail } of violations) console.log(`${promise}: ${detail}`);
  if (violations.length === 0) console.log("Every coin is accounted for, and every animal has one holder.");
  else process.exitCode = 1;
}
