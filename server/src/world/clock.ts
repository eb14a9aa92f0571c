export interface Clock {
  /** Ticks a real second. */
  readonly scale: number;
  /** The world's current tick, or the one that it had at a time in `Date.now`'s milliseconds. */
  now(at?: number): number;
}

export function runningClock(tickNow: number, scale: number): Clock {
  // Not a monotonic timer: that would stand still while a laptop sleeps, and fall behind the stored clock.
  const startedAt = Date.now();
  return { scale, now: (at = Date.now()) => Math.floor(tickNow + ((at - startedAt) / 1000) * scale) };
}

export function ticksInRealSeconds(clock: Clock, seconds: number): number {
  return Math.ceil(seconds * clock.scale);
}
