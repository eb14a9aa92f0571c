import { log, logFailure } from "./log.ts";
import { metrics } from "./metrics.ts";

export interface Routine {
  /** Resolves once the run under way, if any, is over. */
  stop(): Promise<void>;
}

/** Repeats a task with a pause between runs, so runs never overlap. A spell of failures is logged once. */
export function repeat(name: string, pauseMs: number, task: () => Promise<void>): Routine {
  let stopped = false;
  let failing = false;
  let running = Promise.resolve();
  let timer = setTimeout(begin, pauseMs);

  function begin(): void {
    running = run();
  }

  async function run(): Promise<void> {
    try {
      await task();
      if (failing) log.info(`${name} works again`);
      failing = false;
    } catch (error) {
      metrics.routineFailures.inc({ routine: name });
      if (!failing) logFailure(error, `${name} failed, and will be tried again`);
      failing = true;
    }
    if (!stopped) timer = setTimeout(begin, pauseMs);
  }

  return {
    stop(): Promise<void> {
      stopped = true;
      clearTimeout(timer);
      return running;
    },
  };
}
