import { FIRST_TICK } from "@builazoo/shared/rules/time";

/** What somebody does over time. Time passes for it only in `wait` and `together`. */
export type Script<Result = void> = () => Promise<Result>;

/** A clock that jumps from one waking to the next. One script runs at a time, so that a seed decides the whole run. */
export class Scheduler {
  tick = FIRST_TICK;
  /** The earliest first. */
  private readonly sleepers: { readonly wakeTick: number; readonly wake: () => void }[] = [];

  wait(ticks: number): Promise<void> {
    const waking = this.sleep(ticks);
    this.wakeNext();
    return waking;
  }

  waitUntil(tick: number): Promise<void> {
    return this.wait(Math.max(0, tick - this.tick));
  }

  /** Runs these side by side, until the last has ended. If one fails, no script is woken again. */
  together<Results extends readonly unknown[] | []>(
    scripts: { readonly [Index in keyof Results]: Script<Results[Index]> },
  ): Promise<Results> {
    let running = scripts.length;
    const results = scripts.map(async (script) => {
      await this.sleep(0);
      const result = await script();
      // The last one hands its turn to the caller.
      if (--running > 0) this.wakeNext();
      return result;
    });
    if (running > 0) this.wakeNext();
    return Promise.all(results) as Promise<Results>;
  }

  /** Runs `count` scripts side by side, which start one after the other over the next `ticks`. */
  inTurn<Result>(count: number, ticks: number, script: (number: number) => Promise<Result>): Promise<Result[]> {
    return this.together<Result[]>(
      Array.from({ length: count }, (_, number) => async () => {
        await this.wait((ticks * number) / count);
        return script(number);
      }),
    );
  }

  private sleep(ticks: number): Promise<void> {
    const wakeTick = this.tick + Math.round(ticks);
    const place = this.sleepers.findLastIndex((sleeper) => sleeper.wakeTick <= wakeTick) + 1;
    return new Promise((wake) => this.sleepers.splice(place, 0, { wakeTick, wake }));
  }

  private wakeNext(): void {
    const next = this.sleepers.shift();
    if (!next) throw new Error("No script is left to wake");
    this.tick = next.wakeTick;
    next.wake();
  }
}
