import { randomUUID } from "node:crypto";
import { Command } from "@builazoo/shared/protocol/commands";
import { refuseInvalid } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import { isOutage } from "../db/database.ts";
import type { ZooContext } from "./context.ts";
import { isLostHold, logUnlessClosed, refusalFor } from "./failures.ts";
import { takeLease } from "./lease.ts";
import { OpenZoo } from "./open-zoo.ts";

const MOST_ATTEMPTS = 3;

/** The zoos that this process has open. All who want one share a single opening of it. */
export class Zoos {
  /** Names this process in the leases that it takes. */
  readonly holder: string = randomUUID();
  private readonly openings = new Map<string, Promise<OpenZoo>>();
  private readonly opened = new Set<OpenZoo>();

  constructor(readonly context: ZooContext) {}

  get open(): OpenZoo[] {
    return [...this.opened];
  }

  /** The one path of every command, whether a browser, a script or a bot sent it. It never throws. */
  async submit(zooId: string, input: unknown): Promise<Reply> {
    const parsed = Command.safeParse(input);
    if (!parsed.success) return refuseInvalid(parsed.error);
    return this.use(zooId, (zoo) => zoo.command(parsed.data)).catch(refusalFor);
  }

  /**
   * Runs `work` on the open zoo, and again on a fresh opening if that one is lost on the way.
   * This is how a commit of unknown outcome is settled: the repeated command finds its stored reply, or does not.
   */
  async use<Result>(zooId: string, work: (zoo: OpenZoo) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const zoo = await this.openOnce(zooId);
      try {
        return await work(zoo);
      } catch (error) {
        if (attempt === MOST_ATTEMPTS || !(isLostHold(error) || isOutage(error))) throw error;
      }
    }
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled(this.openings.values());
    await Promise.all(this.open.map((zoo) => zoo.close().catch(logUnlessClosed)));
  }

  private openOnce(zooId: string): Promise<OpenZoo> {
    let opening = this.openings.get(zooId);
    if (!opening) {
      opening = this.load(zooId);
      this.openings.set(zooId, opening);
      opening.catch(() => this.openings.delete(zooId));
    }
    return opening;
  }

  private async load(zooId: string): Promise<OpenZoo> {
    const row = await takeLease(this.context.db.sql, zooId, this.holder);
    const zoo: OpenZoo = new OpenZoo(this.context, row, () => {
      this.openings.delete(zooId);
      this.opened.delete(zoo);
    });
    this.opened.add(zoo);
    return zoo;
  }
}
