import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Rig } from "./rig.ts";

const PAUSE_MS = 2000;

/** Reads `dashboard.violations` over and over, since a later commit could cover a breach up. */
export class Auditor {
  readonly violations = new Set<string>();
  audits = 0;

  constructor(private readonly rig: Rig) {}

  async audit(): Promise<void> {
    const rows = await this.rig.rows(z.object({ detail: z.string() }), "select detail from dashboard.violations");
    for (const { detail } of rows) this.violations.add(detail);
    this.audits++;
  }

  /** An audit fails while Postgres is down, and is then not counted. */
  async keepWatch(isOver: () => boolean): Promise<void> {
    for (; !isOver(); await sleep(PAUSE_MS)) await this.audit().catch(() => {});
  }
}
