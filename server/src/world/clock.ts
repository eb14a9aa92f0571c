export interface Clock {
  /** Ticks a real second. */
  readonly scale: number;
  /** The world's current tick. */
  now(): number;
}

export function runningClock(tickNow: number, scale: number): Clock {
  // Not a monotonic timer: that would stand still while a laptop sleeps, and fall behind the stored clock.
  const startedAt = Date.now();
  return { scale, now: () => Math.floor(tickNow + ((Date.now() - startedAt) / 1000) * scale) };
}

export function ticksInRealSeconds(clock: Clock, seconds: number): number {
  return Math.ceil(seconds * clock.scale);
}
