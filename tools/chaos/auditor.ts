import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "../../server/src/db/database.ts";
import { audit, type Violation } from "../../server/src/ledger/audit.ts";
import type { Store } from "./rig/store.ts";

const LEAST_PAUSE_MS = 2000;
/** An audit takes longer as the history grows, and the players need the cores. */
const PAUSE_IN_AUDITS = 15;

/** Audits the world over and over, since a later commit could cover a breach up. */
export class Auditor {
  readonly violations = new Set<string>();
  readonly counts = { full_audits: 0 };

  constructor(private readonly store: Store) {}

  auditAll(): Promise<void> {
    return this.store.read((db) => this.auditAllOf(db.sql));
  }

  async auditAllOf(db: Sql): Promise<void> {
    this.note(await audit(db));
    this.counts.full_audits++;
  }

  /** An audit fails while Postgres is down, and is then not counted. */
  async keepWatch(isOver: () => boolean): Promise<void> {
    while (!isOver()) {
      const start = performance.now();
      await this.auditAll().catch(() => {});
      await sleep(Math.max(LEAST_PAUSE_MS, PAUSE_IN_AUDITS * (performance.now() - start)), undefined, { ref: false });
    }
  }

  private note(violations: readonly Violation[]): void {
    for (const { detail } of violations) this.violations.add(detail);
  }
}
