import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { withinLimit } from "../../server/src/db/read-only.ts";
import { LEASE_SECONDS } from "../../server/src/zoos/lifecycle/lease.ts";
import type { Auditor } from "./auditor.ts";
import type { Crowd } from "./crowd.ts";
import { type Findings, totalOf } from "./findings.ts";
import { COMMIT_FORMS, type Moment } from "./rig/commit-relay.ts";
import { EmbeddedStore } from "./rig/embedded-store.ts";
import type { FrontRelay } from "./rig/front-relay.ts";
import type { GameProcess } from "./rig/game-process.ts";
import { PostgresStore } from "./rig/postgres-store.ts";
import type { Rig } from "./rig/rig.ts";
import { type Fault, type FaultKind, OUTAGES } from "./schedule.ts";

type Range = readonly [least: number, most: number];
type Part = GameProcess | "the database" | "Redis";

/** In seconds. */
const LENGTHS = {
  pause: [LEASE_SECONDS + 3, LEASE_SECONDS + 5],
  postgres: [0, 1],
  redis: [0.5, 3],
  twice: [1, 2],
  fullDisk: [1, 3],
  forward: [LEASE_SECONDS + 1, 2 * LEASE_SECONDS],
} as const;
/** In seconds. A jump back is drawn on a scale of powers, so that some are shorter than a lease. */
const LONGEST_JUMP_BACK = 3600;
const SOCKETS_LEFT_HALF_OPEN = 2;
const LONGEST_ENDING_MS = 120_000;
const LOOK_PAUSE_MS = 100;

/** Strikes the faults of a schedule. One counts only once it has hit something. */
export class Storm {
  readonly struck: Partial<Record<FaultKind, number>> = {};
  readonly recoveries: Findings["recoveries"] = [];
  /** A part that is down cannot be struck again, so each part's outages take turns. */
  private readonly turns = new Map<Part, PQueue>();
  private readonly outages: Promise<void>[] = [];
  private isOver = false;

  constructor(
    private readonly rig: Rig,
    private readonly crowd: Crowd,
    private readonly auditor: Auditor,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get count(): number {
    return totalOf(this.struck);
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
    if (this.rig.store instanceof PostgresStore) this.rig.store.commits.disarm();
    await withinLimit(LONGEST_ENDING_MS, Promise.all(this.outages)).catch(() => {
      const parts = [...this.turns].filter(([, { pending }]) => pending > 0).map(([part]) => part);
      const names = parts.map((part) => (typeof part === "string" ? part : part.origin));
      throw new Error(`An outage never ended, of ${names.join(" and ")}`);
    });
  }

  private get servers(): PostgresStore {
    if (this.rig.store instanceof PostgresStore) return this.rig.store;
    throw new Error("This fault needs Postgres");
  }

  private countHit({ kind }: Fault): void {
    this.struck[kind] = (this.struck[kind] ?? 0) + 1;
  }

  private async strike(fault: Fault): Promise<void> {
    const hit = (): void => this.countHit(fault);
    const lengthIn = ([least, most]: Range): number => (least + (most - least) * fault.length) * 1000;
    const last = (range: Range): Promise<void> => sleep(lengthIn(range));

    switch (fault.kind) {
      case "kill":
      case "power_cut":
        return this.onGame(fault, (game) => this.killAndRestart(game, fault));
      case "pause":
        return this.onGame(fault, async (game) => {
          game.pause();
          await last(LENGTHS.pause);
          game.resume();
        });
      case "clock_forward":
        return this.onGame(fault, (game) => this.moveClock(game, lengthIn(LENGTHS.forward)));
      case "clock_back":
        return this.onGame(fault, (game) => this.moveClock(game, -1000 * LONGEST_JUMP_BACK ** fault.length));
      case "disk_full":
        return this.inTurn("the database", () => this.fillDisk(fault, () => last(LENGTHS.fullDisk)));
      case "postgres_restart":
      case "postgres_crash":
        return this.inTurn("the database", async () => {
          hit();
          await this.servers.postgres.shutDown(fault.kind === "postgres_crash" ? "immediate" : "fast");
          await last(LENGTHS.postgres);
          if (!this.crowd.isDismissed) await this.servers.postgres.startAgain();
        });
      case "redis_lost":
        return this.inTurn("Redis", async () => {
          hit();
          await this.servers.redis.stop();
          await last(LENGTHS.redis);
          if (!this.crowd.isDismissed) this.servers.redis = await this.servers.redis.startAgain();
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

  private gamesBy({ victim }: Fault): GameProcess[] {
    return victim === 0 ? [...this.rig.games] : [...this.rig.games].reverse();
  }

  /** The other process stands in for one that is down already, or that has no player. */
  private onGame(fault: Fault, outage: (game: GameProcess) => Promise<void>): Promise<void> {
    const games = this.gamesBy(fault);
    const running = games.filter((game) => !this.turns.get(game)?.pending);
    const [game] = [...running.filter(({ front }) => front.hasSockets), ...running, ...games] as [GameProcess];
    return this.inTurn(game, () => {
      this.countHit(fault);
      return outage(game);
    });
  }

  private inTurn(part: Part, outage: () => Promise<void>): Promise<void> {
    const queue = this.turns.get(part) ?? new PQueue({ concurrency: 1 });
    this.turns.set(part, queue);
    return queue.add(outage);
  }

  private async killAndRestart(game: GameProcess, { kind, isAlone }: Fault): Promise<void> {
    const { store } = this.rig;
    const killedAt = performance.now();
    await game.kill();
    if (store instanceof EmbeddedStore) {
      if (kind === "power_cut") store.disk.cutPower();
      this.outages.push(this.auditor.auditAll().catch(this.onFailure));
    }
    const timeRecovery = async (): Promise<void> => {
      await this.crowd.readEveryZoo();
      this.recoveries.push({
        seconds: (performance.now() - killedAt) / 1000,
        isJudged: isAlone && this.rig.games.length > 1,
      });
    };
    await Promise.all([game.start(), timeRecovery()]);
  }

  private async moveClock({ clock }: GameProcess, ms: number): Promise<void> {
    clock.jump(ms);
    await this.crowd.until(clock.isTaken);
  }

  /** It fills the disk again until a command has been turned away for it. */
  private async fillDisk(fault: Fault, forAWhile: () => Promise<void>): Promise<void> {
    const [{ store }, { counts }] = [this.rig, this.crowd.journal];
    const before = counts.diskFull;
    while (!this.isOver) {
      await store.fillDisk();
      await forAWhile();
      await store.freeDisk();
      if (counts.diskFull > before) return this.countHit(fault);
      await forAWhile();
    }
  }

  /** One of each form. The first makes it a hit, and the other trap stays set. */
  private cutCommits(moment: Moment): Promise<void> {
    return Promise.race(COMMIT_FORMS.map((form) => this.servers.commits.cutNext(moment, form)));
  }

  /** Waits until there are sockets to strike. */
  private async onSockets(fault: Fault, strike: (front: FrontRelay) => void): Promise<void> {
    for (; !this.isOver; await sleep(LOOK_PAUSE_MS)) {
      const game = this.gamesBy(fault).find(({ front }) => front.hasSockets);
      if (!game) continue;
      strike(game.front);
      this.countHit(fault);
      return;
    }
  }
}
