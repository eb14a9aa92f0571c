import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ClockOrders } from "./clock-preload.ts";
import { preload } from "./preload.ts";

/** The system's time as one server process sees it, through its restarts. The machine's own clock is never set. */
export interface StagedClock {
  /** For the process's `NODE_OPTIONS`. */
  readonly nodeOption: string;
  /** Back, if it is negative. */
  jump(ms: number): void;
  /** Whether the process has seen the last jump. */
  isTaken(): boolean;
  remove(): void;
}

export async function stageClock(): Promise<StagedClock> {
  const folder = mkdtempSync(join(tmpdir(), "builazoo-clock-"));
  const orders: ClockOrders = { ahead: join(folder, "ahead"), taken: join(folder, "taken") };
  let aheadMs = 0;
  for (const file of [orders.ahead, orders.taken]) writeFileSync(file, String(aheadMs));

  return {
    nodeOption: await preload("clock-preload", "standInForClock", orders, folder),
    jump(ms): void {
      aheadMs += Math.round(ms);
      writeFileSync(`${orders.ahead}.new`, String(aheadMs));
      renameSync(`${orders.ahead}.new`, orders.ahead);
    },
    isTaken: () => readFileSync(orders.taken, "utf8") === String(aheadMs),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
