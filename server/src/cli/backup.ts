import { dump } from "../db/backup/dump.ts";
import { load } from "../db/backup/load.ts";
import { checkBackup } from "../db/backup/read-file.ts";
import { inTarget } from "../db/backup/target.ts";
import { refuseExisting, writeBackup } from "../db/backup/write-file.ts";
import { openForReading } from "../db/open.ts";
import { HostError } from "../host/host-error.ts";
import { describeFailure } from "../host/log.ts";
import { readSettings } from "../host/settings.ts";

export async function backUp(file: string): Promise<void> {
  // So that an interrupted backup clears away its unfinished file and its copy of the embedded database.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort(new Error("it was interrupted"));
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);

  try {
    if (file === "" || file === "-") throw new HostError("Name a file: a backup is not written to standard output.");
    refuseExisting(file);
    const db = await openForReading(await readSettings());
    await db.transaction((tx) => writeBackup(file, dump(tx), interruption.signal)).finally(() => db.close());
  } catch (error) {
    throw explained(error, `No backup was written to ${file}`);
  }
  console.log(`The world is backed up in ${file}.`);
}

export async function restore(file: string): Promise<void> {
  const settings = await readSettings();
  const header = await checkBackup(file);
  const leftOut = await inTarget(settings, (tx) => load(tx, file, header)).catch((error: unknown) => {
    throw explained(error, `${file} was not restored`);
  });
  if (leftOut.length > 0) console.error(`Left out, as no part of the game: ${leftOut.join(", ")}.`);
  console.log(`The world is restored as it was at ${header.made_at}.`);
}

function explained(error: unknown, outcome: string): HostError {
  return error instanceof HostError ? error : new HostError(`${outcome}: ${describeFailure(error).message}.`);
}
