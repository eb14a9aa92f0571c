import { Command } from "commander";
import { HostError } from "../host/host-error.ts";
import { printAudit } from "./audit.ts";
import { serve } from "./serve.ts";

/** Apart from 1, so that a script can tell a broken promise from an audit that could not run. */
const COULD_NOT_RUN = 2;

const program = new Command("builazoo")
  .description("A multiplayer zoo game. Settings come from the environment and from .env.")
  .showHelpAfterError();
program.command("serve").description("run the game and print its address").action(serve);
program.command("audit").description("check coins and ownership; exit 1 with the rows at fault").action(printAudit);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof HostError ? `builazoo: ${error.message}` : error);
  process.exitCode = COULD_NOT_RUN;
}
// Colyseus leaves timers behind, so the process is ended here, once its output is out.
process.stdout.write("", () => process.exit());
