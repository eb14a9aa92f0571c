import { pino, stdTimeFunctions } from "pino";

/** JSON lines on standard error, which leaves standard output to a command's answer. `serve` sets the level. */
export const log = pino(
  {
    level: "warn",
    base: { pid: process.pid },
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeFailure },
  },
  // A log on a full disk must not end the game. Its lines are kept, and go out with the first that can.
  pino.destination({ dest: 2, sync: true }).on("error", () => {}),
);

/** Node's code, and Postgres's. */
const DISK_FULL_CODES = ["ENOSPC", "53100"];
/** Failures for a full disk that are closer together than this are one spell. */
const SPELL_GAP_MS = 60_000;
let diskWasFullAt = Number.NEGATIVE_INFINITY;

/** A full disk makes everything fail, so it gets one line a spell. */
export function logFailure(error: unknown, doing: string): void {
  if (!isDiskFull(error)) {
    log.error({ err: error }, doing);
    return;
  }
  if (performance.now() - diskWasFullAt > SPELL_GAP_MS) {
    log.error({ err: error }, "The database's disk is full. The game will go on by itself once space is freed");
  }
  diskWasFullAt = performance.now();
}

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL_CODES.includes(describeFailure(error).code ?? "");
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}

export interface Failure {
  readonly type: string;
  readonly message: string;
  readonly code?: string | undefined;
  readonly stack?: string[];
}

/**
 * The root cause, and only its harmless fields: the wrapper of a failed query quotes its parameters, a Postgres error's
 * `detail` quotes a row, and a Redis error holds the command that was sent, password included.
 */
export function describeFailure(error: unknown): Failure {
  const cause = rootCause(error);
  if (!(cause instanceof Error)) return { type: typeof cause, message: "Something other than an error was thrown" };
  const code = "code" in cause && cause.code !== undefined ? String(cause.code) : undefined;
  const lines = (cause.stack ?? "").replace(cause.message, "").split("\n");
  const stack = lines.filter((line) => line.startsWith("    at ")).map((line) => line.trim());
  return { type: cause.constructor.name, message: withoutValues(cause, code) || (code ?? ""), code, stack };
}

/** Postgres's data exceptions (class 22), `JSON.parse` and Node's checks of arguments quote what they were given. */
function withoutValues(error: Error, code = ""): string {
  if (code.startsWith("22") || error instanceof SyntaxError) return error.message.replace(/["'].*/s, "…");
  return error.message.replace(/ Received .*/s, "");
}
