import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { collectDefaultMetrics } from "prom-client";
import { startGame } from "../app/game.ts";
import { HostError } from "../host/host-error.ts";
import { describeFailure, log, logFailure } from "../host/log.ts";
import { readSettings } from "../host/settings.ts";

/** A stop that waits on a dead database gives up after this. Nothing acknowledged is lost by that. */
const LONGEST_STOP_MS = 15_000;

export async function serve(): Promise<void> {
  // After a rush V8 takes commands to be long-lived, and keeps each one's copy of its zoo until a full collection.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // A last net under the libraries. A zoo never trusts its memory after a failure, so going on is safe.
  process.on("unhandledRejection", (error) => logFailure(error, "A promise was rejected with nobody waiting for it"));
  // Node's own report would print every field of the error.
  process.on("uncaughtException", (error) => giveUp(error, "The game crashed"));

  const settings = await readSettings();
  log.level = settings.LOG_LEVEL;
  if (settings.METRICS_TOKEN || settings.ADMIN_TOKEN) collectDefaultMetrics();

  const game = await startGame(settings).catch(explainFailedStart);
  const stopAsked = new Promise<NodeJS.Signals>((done) => process.on("SIGINT", done).on("SIGTERM", done));
  console.log(`Builazoo is open at ${game.url}`);
  console.log(`Its world is kept in ${settings.DATABASE_URL ? "Postgres" : resolve(settings.DATA_DIR)}.`);
  const database = settings.DATABASE_URL ? "postgres" : "embedded";
  log.info({ url: game.url, database, bots: settings.BOTS, time_scale: settings.TIME_SCALE }, "Started");

  log.info({ signal: await stopAsked }, "Stopping");
  setTimeout(() => giveUp(new Error(`It took over ${LONGEST_STOP_MS} ms`), "Stopping failed"), LONGEST_STOP_MS).unref();
  await game.stop().catch((error: unknown) => giveUp(error, "Stopping failed"));
  log.info("Stopped");
}

function explainFailedStart(error: unknown): never {
  if (error instanceof HostError) throw error;
  logFailure(error, "Starting failed");
  throw new HostError(`The game could not start: ${describeFailure(error).message}`);
}

function giveUp(error: unknown, doing: string): never {
  logFailure(error, doing);
  process.exit(1);
}
