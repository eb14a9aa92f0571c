import { type Refusal, RefusalError, refuse } from "@builazoo/shared/protocol/refusals";
import { isOutage } from "../db/database.ts";
import { isDiskFull, logFailure } from "../host/log.ts";
import { FencedError, HeldElsewhereError } from "./lifecycle/lease.ts";
import { ZooClosedError } from "./open-zoo.ts";

const DISK_FULL = "The database's disk is full, so nothing can be stored. Retry under the same id.";

/** Whether the zoo merely slipped from this process's hands, so that opening it again may succeed. */
export function isLostHold(error: unknown): boolean {
  return error instanceof ZooClosedError || error instanceof FencedError;
}

/** What a client is told of any error. Its own text, which may quote SQL, goes only to the log. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  if (isLostHold(error)) return refuse("zoo_busy");
  if (isOutage(error) && !isDiskFull(error)) return refuse("database_unavailable");
  logFailure(error, "A request failed");
  return isDiskFull(error) ? refuse("database_unavailable", DISK_FULL) : refuse("internal_error");
}

/** For work that nobody waits for. A zoo that closed under it, or that another process opened first, is no news. */
export function logUnlessClosed(error: unknown): void {
  if (!(error instanceof ZooClosedError || error instanceof HeldElsewhereError))
    logFailure(error, "A zoo was dropped from memory");
}
