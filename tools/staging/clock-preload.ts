// Loaded into each thread of a server ahead of its own code, by `clock.ts`. It can import only from Node.
import { readFileSync, writeFileSync } from "node:fs";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

export interface ClockOrders {
  /** A file that holds how many milliseconds the clock is ahead. */
  readonly ahead: string;
  /** A file in which the process repeats that figure, once it goes by it. */
  readonly taken: string;
}

const LOOK_PAUSE_MS = 200;
const SHARED_AS = "staged clock";

export function standInForClock(orders: ClockOrders): void {
  // All threads read one figure, so that they jump together.
  if (isMainThread) setEnvironmentData(SHARED_AS, new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  const ahead = new Float64Array(getEnvironmentData(SHARED_AS) as SharedArrayBuffer);
  const realNow = Date.now;
  const now = (): number => realNow() + (ahead[0] ?? 0);
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, given, subclass) => Reflect.construct(RealDate, given.length > 0 ? given : [now()], subclass),
  });
  if (!isMainThread) return;

  let taken: string | undefined;
  function takeOrders(): void {
    const ordered = readFileSync(orders.ahead, "utf8");
    if (ordered === taken) return;
    ahead[0] = Number(ordered);
    taken = ordered;
    writeFileSync(orders.taken, taken);
  }
  takeOrders();
  setInterval(takeOrders, LOOK_PAUSE_MS).unref();
}
