import { pino } from "pino";

/** JSON lines on standard error, which leaves standard output to a command's answer. */
export const log = pino({ base: null }, pino.destination({ dest: 2, sync: true }));

/** Logs the root cause only: the wrapper of a failed query quotes its parameters, which can be private. */
export function logFailure(error: unknown, doing: string): void {
  log.error({ err: rootCause(error) }, doing);
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCause(error.cause) : error;
}
