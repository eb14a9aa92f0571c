import { HostError } from "../host/host-error.ts";
import { program } from "./program.ts";

/** Apart from 1, so that a script can tell a broken promise from an audit that could not run. */
const COULD_NOT_RUN = 2;

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : COULD_NOT_RUN));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof HostError ? `builazoo: ${error.message}` : error);
  process.exitCode = COULD_NOT_RUN;
}
// Colyseus leaves timers behind, so the process is ended here, once its output is out.
process.stdout.write("", () => process.exit());
