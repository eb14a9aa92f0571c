import { resolve } from "node:path";
import { logFailure } from "../host/log.ts";
import { readSettings } from "../host/settings.ts";
import { startGame } from "./game.ts";

/** A stop that waits on a dead database gives up after this. Nothing acknowledged is lost by that. */
const LONGEST_STOP_MS = 15_000;

export async function serve(): Promise<void> {
  // A last net under the libraries. A zoo never trusts its memory after a failure, so going on is safe.
  process.on("unhandledRejection", (error) => logFailure(error, "A promise was rejected with nobody waiting for it"));

  const settings = readSettings();
  const game = await startGame(settings);
  const stopAsked = new Promise((done) => process.on("SIGINT", done).on("SIGTERM", done));
  console.log(`Builazoo is open at ${game.url}`);
  console.log(`Its world is kept in ${settings.DATABASE_URL ? "Postgres" : resolve(settings.DATA_DIR)}.`);

  await stopAsked;
  setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
  await game.stop();
}
