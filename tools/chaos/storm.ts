import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { LEASE_SECONDS } from "../../server/src/zoos/lifecycle/lease.ts";
import { COMMIT_FORMS, type Moment } from "./commit-relay.ts";
import type { Crowd } from "./crowd.ts";
import type { FrontRelay } from "./front-relay.ts";
import type { GameProcess } from "./game-process.ts";
import type { Rig } from "./rig.ts";
import { FAULT_KINDS, type Fault, type FaultKind, OUTAGES } from "./schedule.ts";
import { within } from "./within.ts";

/** The least and the most, in seconds. */
const LENGTHS = {
  pause: [LEASE_SECONDS + 3, LEASE_SECONDS + 5],
  postgres: [0, 1],
  redis: [0.5, 3],
  twice: [1, 2],
} as const;
const SOCKETS_LEFT_HALF_OPEN = 2;
const LONGEST_ENDING_MS = 120_000;
const LOOK_PAUSE_MS = 100;

export interface Recovery {
  /** From a kill until every player's zoo had answered. */
  readonly seconds: number;
  readonly isAlone: boolean;
}

/** Strikes the faults of a schedule. One counts only once it has hit something. */
export class Storm {
  readonly struck = Object.fromEntries(FAULT_KINDS.map((kind) => [kind, 0])) as Record<FaultKind, number>;
  readonly recoveries: Recovery[] = [];
  /** A part that is down cannot be struck again, so each part's outages take turns. */
  private readonly turns = new Map<GameProcess | "postgres" | "redis", PQueue>();
  private readonly outages: Promise<void>[] = [];
  private isOver = false;

  constructor(
    private readonly rig: Rig,
    private readonly crowd: Crowd,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get count(): number {
    return Object.values(this.struck).reduce((sum, count) => sum + count, 0);
  }

  async rage(schedule: Iterable<Fault>): Promise<void> {
    let loneOutage: Promise<void> | undefined;
    for (const fault of schedule) {
      const isOutage = OUTAGES.some((kind) => kind === fault.kind);
      await sleep(fault.afterMs);
      if (isOutage) await (fault.isAlone ? Promise.all(this.outages) : loneOutage);
      if (this.isOver) return;
      const striking = this.strike(fault).catch(this.onFailure);
      if (isOutage) this.outages.push(striking);
      if (fault.isAlone) loneOutage = striking;
    }
  }

  /** Resolves when every part is back. */
  async end(): Promise<void> {
    this.isOver = true;
    this.rig.commits.disarm();
    await within(LONGEST_ENDING_MS, Promise.all(this.outages), () => {
      const parts = [...this.turns].filter(([, { pending }]) => pending > 0).map(([part]) => part);
      return `An outage never ended, of ${parts.map((part) => (typeof part === "string" ? part : part.origin)).join(" and ")}`;
    });
  }

  private async strike(fault: Fault): Promise<void> {
    const { rig } = this;
    const hit = (): void => void this.struck[fault.kind]++;
    const last = ([least, most]: readonly [number, number]): Promise<void> =>
      sleep((least + (most - least) * fault.length) * 1000);

    switch (fault.kind) {
      case "kill": {
        const game = this.victimOf(fault);
        return this.inTurn(game, async () => {
          hit();
          await this.killAndRestart(game, fault);
        });
      }
      case "pause": {
        const game = this.victimOf(fault);
        return this.inTurn(game, async () => {
          hit();
          game.pause();
          await last(LENGTHS.pause);
          game.resume();
        });
      }
      case "postgres_restart":
      case "postgres_crash":
        return this.inTurn("postgres", async () => {
          hit();
          await rig.postgres.shutDown(fault.kind === "postgres_crash" ? "immediate" : "fast");
          await last(LENGTHS.postgres);
          if (!this.crowd.isDismissed) await rig.postgres.startAgain();
        });
      case "redis_lost":
        return this.inTurn("redis", async () => {
          hit();
          await rig.redis.stop();
          await last(LENGTHS.redis);
          if (!this.crowd.isDismissed) rig.redis = await rig.redis.startAgain();
        });
      case "cut_before_commit":
        return this.cutCommits("before").then(hit);
      case "cut_during_commit":
        return this.cutCommits("during").then(hit);
      case "cut_after_commit":
        return this.cutCommits("after").then(hit);
      case "sockets_dropped":
        return this.onSockets(fault, (front) => front.dropAll());
      case "sockets_half_open":
        return this.onSockets(fault, (front) => front.leaveSocketsHalfOpen(SOCKETS_LEFT_HALF_OPEN));
      case "commands_twice":
        return this.crowd.sendAllTwice(() => last(LENGTHS.twice)).then(hit);
    }
  }

  private gamesBy({ victim }: Fault): readonly [first: GameProcess, second: GameProcess] {
    const [one, other] = this.rig.games;
    return victim === 0 ? [one, other] : [other, one];
  }

  /** The other process stands in for one that is down already, or that has no player. */
  private victimOf(fault: Fault): GameProcess {
    const [first, second] = this.gamesBy(fault);
    const isDown = (game: GameProcess): boolean => Boolean(this.turns.get(game)?.pending);
    return isDown(first) || (!first.front.hasSockets && !isDown(second)) ? second : first;
  }

  private inTurn(part: GameProcess | "postgres" | "redis", outage: () => Promise<void>): Promise<void> {
    const queue = this.turns.get(part) ?? new PQueue({ concurrency: 1 });
    this.turns.set(part, queue);
    return queue.add(outage);
  }

  private async killAndRestart(game: GameProcess, { isAlone }: Fault): Promise<void> {
    const killedAt = performance.now();
    await game.kill();
    const timeRecovery = async (): Promise<void> => {
      await this.crowd.readEveryZoo();
      this.recoveries.push({ seconds: (performance.now() - killedAt) / 1000, isAlone });
    };
    await Promise.all([game.start(), timeRecovery()]);
  }

  /** One of each form. The first makes it a hit, and the other trap stays set. */
  private cutCommits(moment: Moment): Promise<void> {
    return Promise.race(COMMIT_FORMS.map((form) => this.rig.commits.cutNext(moment, form)));
  }

  /** Waits until there are sockets to strike. */
  private async onSockets(fault: Fault, strike: (front: FrontRelay) => void): Promise<void> {
    for (; !this.isOver; await sleep(LOOK_PAUSE_MS)) {
      const game = this.gamesBy(fault).find(({ front }) => front.hasSockets);
      if (!game) continue;
      strike(game.front);
      this.struck[fault.kind]++;
      return;
    }
  }
}
