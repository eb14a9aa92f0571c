import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "@builazoo/shared/protocol/commands";
import { RefusalError, refuse, refuseInvalid } from "@builazoo/shared/protocol/refusals";
import type { Reply } from "@builazoo/shared/protocol/replies";
import PQueue from "p-queue";
import { isOutage } from "../db/database.ts";
import { POSTGRES_CONNECTIONS } from "../db/open.ts";
import { steadyNow } from "../host/steady-time.ts";
import {
  CATCH_UP,
  type CallMessage,
  type CallResult,
  type CallSender,
  CLOSE,
  COMMAND,
  ERASE,
  PEEK,
  READ,
  SAVE,
  TOUCH,
  type ZooCall,
} from "./calls.ts";
import type { ZooContext } from "./context.ts";
import { isLostHold, logUnlessClosed, refusalFor } from "./failures.ts";
import { HeldElsewhereError, LEASE_SECONDS, renewLeases, takeLease } from "./lifecycle/lease.ts";
import { OpenZoo } from "./open-zoo.ts";

const MOST_ATTEMPTS = 3;
/** Long enough to outlast the lease of a process that has just died. */
const LONGEST_WAIT_MS = (LEASE_SECONDS + 1) * 1000;
const RENEWALS_AT_ONCE = 200;
/** Fewer than the connections, so that a crowd who leave together do not keep the others from the database. */
const CLOSINGS_AT_ONCE = 4;
const RETRY_PAUSE_MS = 250;

/** The zoos that this process has open, and the way to those that it has not. All who want one share one opening of it. */
export class Zoos {
  /** Without one, a zoo that is open elsewhere is waited for. */
  sendCall: CallSender | undefined;
  /** Those that other processes may send here. */
  readonly calls: ZooCall<unknown, unknown>[] = [COMMAND, READ, PEEK, TOUCH, CATCH_UP, SAVE, CLOSE, ERASE];

  private readonly openings = new Map<string, Promise<OpenZoo>>();
  private readonly opened = new Set<OpenZoo>();
  private listed: readonly OpenZoo[] | undefined;
  private renewedAt = steadyNow();
  private renewal: Promise<void> | undefined;
  private isStopping = false;

  /** `holder` names this process in the leases that it takes. */
  constructor(
    readonly context: ZooContext,
    readonly holder: string = randomUUID(),
  ) {}

  /** The same list until a zoo opens or closes. */
  get open(): readonly OpenZoo[] {
    this.listed ??= [...this.opened];
    return this.listed;
  }

  /** The one path of every command, whether a browser, a script or a bot sent it. It never throws. */
  async submit(zooId: string, input: unknown): Promise<Reply> {
    const parsed = Command.safeParse(input);
    if (!parsed.success) return refuseInvalid(parsed.error);
    return this.ask(zooId, COMMAND, parsed.data).catch(refusalFor);
  }

  /** Runs a call in the process that has the zoo open, or else here. */
  ask<Output>(zooId: string, call: ZooCall<void, Output>): Promise<Output>;
  ask<Input, Output>(zooId: string, call: ZooCall<Input, Output>, input: Input): Promise<Output>;
  async ask<Output>(zooId: string, call: ZooCall<unknown, Output>, input?: unknown): Promise<Output> {
    const deadline = steadyNow() + LONGEST_WAIT_MS;
    for (;;) {
      const isLastTry = steadyNow() >= deadline;
      try {
        return await this.use(zooId, (zoo) => call.run(zoo, input));
      } catch (error) {
        if (!(error instanceof HeldElsewhereError) || isLastTry) throw error;
        const result = error.holder
          ? await this.sendCall?.(error.holder, { call: call.name, zooId, input })
          : undefined;
        if (result?.ok) return call.output.parse(result.output);
        if (result && result.code !== "zoo_busy") throw new RefusalError(result);
      }
      await sleep(RETRY_PAUSE_MS);
    }
  }

  /** Another process's call. It is never passed on: its sender finds the next holder itself. */
  async receive({ call: name, zooId, input }: CallMessage): Promise<CallResult> {
    try {
      const call = this.calls.find((known) => known.name === name);
      if (!call) throw new Error(`Another process sent the unknown call ${name}`);
      const parsed = call.input.parse(input);
      return { ok: true, output: await this.use(zooId, (zoo) => call.run(zoo, parsed)) };
    } catch (error) {
      return refusalFor(error);
    }
  }

  /**
   * Runs `work` on the zoo in this process, and again on a fresh opening if that one is lost on the way.
   * This is how a commit of unknown outcome is settled: the repeated command finds its stored reply, or does not.
   */
  async use<Result>(zooId: string, work: (zoo: OpenZoo) => Promise<Result>): Promise<Result> {
    // After a freeze, its memory may be of zoos that others have taken over. It could not write them, but would show them.
    if (steadyNow() - this.renewedAt > LEASE_SECONDS * 1000) await this.keepLeases();
    for (let attempt = 1; ; attempt++) {
      const zoo = await this.openOnce(zooId);
      try {
        return await work(zoo);
      } catch (error) {
        if (attempt === MOST_ATTEMPTS || !(isLostHold(error) || isOutage(error))) throw error;
      }
    }
  }

  /** Renews them, and forgets the zoos whose lease was lost. Callers share a renewal, since two at once can deadlock. */
  keepLeases(): Promise<void> {
    this.renewal ??= this.renewAll().finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  private async renewAll(): Promise<void> {
    const [open, startedAt] = [this.open, steadyNow()];
    // A few at a time, since a zoo's commit waits for the statement that renews it.
    for (let first = 0; first < open.length; first += RENEWALS_AT_ONCE) {
      const some = open.slice(first, first + RENEWALS_AT_ONCE);
      const lost = new Set(
        await renewLeases(
          this.context.db.sql,
          this.holder,
          some.map((zoo) => zoo.lease),
        ),
      );
      for (const zoo of some) if (lost.has(zoo.lease)) zoo.drop();
    }
    this.renewedAt = startedAt;
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled(this.openings.values());
    await this.closeEach(() => true);
  }

  /** A zoo is judged again when its turn comes, since its player may be back by then. */
  async closeEach(shouldClose: (zoo: OpenZoo) => boolean): Promise<void> {
    await new PQueue({ concurrency: this.isStopping ? POSTGRES_CONNECTIONS : CLOSINGS_AT_ONCE }).addAll(
      this.open.filter(shouldClose).map((zoo) => async () => {
        if (shouldClose(zoo)) await zoo.close().catch(logUnlessClosed);
      }),
    );
  }

  /** Closes them for good, so that a late request cannot take a lease that nobody would give up. */
  stop(): Promise<void> {
    this.isStopping = true;
    return this.closeAll();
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
    if (this.isStopping)
      throw new RefusalError(refuse("zoo_busy", "This server is stopping. Retry under the same id."));
    const row = await takeLease(this.context.db.sql, zooId, this.holder);
    const zoo: OpenZoo = new OpenZoo(this.context, row, () => {
      this.openings.delete(zooId);
      this.opened.delete(zoo);
      this.listed = undefined;
    });
    this.opened.add(zoo);
    this.listed = undefined;
    return zoo;
  }
}
