import { steadyNow } from "../host/steady-time.ts";

export const CLOCK_SAVE_PAUSE_MS = 2000;
/** A longer gap between two saves means that the process was frozen, or had no database. */
const LONGEST_GAP_MS = 3 * CLOCK_SAVE_PAUSE_MS;

export interface Clock {
  /** Ticks a real second. */
  readonly scale: number;
  /** The world's current tick, or the one that it had at a time in `steadyNow`'s milliseconds. */
  now(at?: number): number;
  /** The tick since which this process has served players without a break. */
  servedSince(): number;
}

/** The world's time in one process. It never goes back and never stops, whatever the system's time does. */
export class RunningClock implements Clock {
  private readonly startedAt: number;
  private savedAt: number;
  private resumedTick: number;

  constructor(
    private startTick: number,
    readonly scale: number,
    private readonly time: () => number = steadyNow,
  ) {
    this.startedAt = time();
    this.savedAt = this.startedAt;
    this.resumedTick = Math.floor(startTick);
  }

  now(at?: number): number {
    return Math.floor(this.exactly(at));
  }

  /** With the fraction of a tick. */
  exactly(at = this.time()): number {
    return this.startTick + ((at - this.startedAt) / 1000) * this.scale;
  }

  servedSince(): number {
    return this.time() - this.savedAt > LONGEST_GAP_MS ? this.now() : this.resumedTick;
  }

  /** The database has just stored this tick. It is ahead if another process's clock is, and the furthest one counts. */
  noteSaved(tick: number): void {
    this.resumedTick = this.servedSince();
    this.savedAt = this.time();
    this.startTick += Math.max(0, tick - this.exactly());
  }
}

export function ticksInRealSeconds(clock: Clock, seconds: number): number {
  return Math.ceil(seconds * clock.scale);
}
