import { setTimeout as sleep } from "node:timers/promises";
import { log, logFailure } from "./log.ts";
import { metrics } from "./metrics.ts";
import { steadyNow } from "./steady-time.ts";

/** So that work which waited out an outage does not hold up a stop. */
const LONGEST_REST_MS = 1000;

export interface Routine {
  /** Resolves once the run under way, if any, is over. */
  stop(): Promise<void>;
}

/** A long one ends early once `stopped` is aborted. */
export type Task = (stopped: AbortSignal) => Promise<void>;

/** Repeats a task with a pause between runs, so runs never overlap. A spell of failures is logged once. */
export function repeat(name: string, pauseMs: number, task: Task): Routine {
  const stopping = new AbortController();
  let failing = false;
  let running = Promise.resolve();
  let timer = setTimeout(begin, pauseMs);

  function begin(): void {
    running = run();
  }

  async function run(): Promise<void> {
    try {
      await task(stopping.signal);
      if (failing) log.info(`${name} works again`);
      failing = false;
    } catch (error) {
      metrics.routineFailures.inc({ routine: name });
      if (!failing) logFailure(error, `${name} failed, and will be tried again`);
      failing = true;
    }
    if (!stopping.signal.aborted) timer = setTimeout(begin, pauseMs);
  }

  return {
    stop(): Promise<void> {
      stopping.abort();
      clearTimeout(timer);
      return running;
    },
  };
}

/**
 * For one piece of a backlog that nobody waits for. It then rests for as long as it took, so it leaves players at least
 * half of the process, and slows down as they keep that busy.
 */
export async function atHalfPace(work: () => Promise<unknown>): Promise<void> {
  const start = steadyNow();
  await work();
  await sleep(Math.min(steadyNow() - start, LONGEST_REST_MS));
}
