import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../staging/processes.ts";
import { atMost, type Figure, measured, rounded } from "./figures.ts";
import { ReturningPage } from "./returning-page.ts";
import { serveGame } from "./served.ts";
import { checkBooks, stage } from "./worlds.ts";

const SOCKETS = 2000;
const JOINS_AT_ONCE = 50;
const SETTLING_MS = 2000;
const POLL_MS = 50;
const LONGEST_WAIT_MS = 180_000;
const SIGNALS = ["SIGTERM", "SIGKILL"] as const;

interface Restart {
  readonly seconds: number;
  readonly story: string;
}

export async function measureRestarts(beside: string | undefined): Promise<Figure[]> {
  const ours = await restartBothWays();
  const theirs = beside ? await restartBothWays(beside) : [];
  return ours.map(({ seconds, story }, index) => {
    const [figure, before] = [`${SOCKETS} sockets back after ${SIGNALS[index]}`, theirs[index]];
    return before
      ? atMost(0.5, `${figure}, against the other release`, seconds / before.seconds, `${story}; and ${before.story}`)
      : measured(`${figure}, s (its target needs --beside)`, seconds, story);
  });
}

/** Each is timed from the signal until every page has its zoo again. The next process starts as the last one ends. */
async function restartBothWays(checkout?: string): Promise<Restart[]> {
  const world = await stage(50, [{ count: SOCKETS }], checkout);
  const settings = { PORT: String(await freePort()) };
  let server = await serveGame(world.databaseUrl, checkout, settings);
  const pages: ReturningPage[] = [];
  const failedTries = (): number => pages.reduce((sum, page) => sum + page.failedTries, 0);
  try {
    for (const owner of world.owners) {
      pages.push(new ReturningPage(server.url, owner));
      if (pages.length % JOINS_AT_ONCE === 0) await untilSeated(pages);
    }
    const restarts: Restart[] = [];
    for (const signal of SIGNALS) {
      await sleep(SETTLING_MS);
      const [start, failedBefore] = [performance.now(), failedTries()];
      const elapsed = (): number => rounded((performance.now() - start) / 1000);
      await server.signal(signal);
      const ended = elapsed();
      server = await serveGame(world.databaseUrl, checkout, settings);
      const [opened, failedWhileDown] = [elapsed(), failedTries()];
      await untilSeated(pages);
      const seconds = elapsed();
      const tries = `${failedWhileDown - failedBefore} tries failed before that and ${failedTries() - failedWhileDown} after`;
      restarts.push({ seconds, story: `${seconds} s (ended at ${ended}, open at ${opened}; ${tries})` });
      console.error(`  ${signal}: ${restarts.at(-1)?.story}`);
    }
    await checkBooks(world);
    return restarts;
  } finally {
    for (const page of pages) page.close();
    await server.stop();
  }
}

async function untilSeated(pages: readonly ReturningPage[]): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (!pages.every(({ isSeated }) => isSeated)) {
    if (performance.now() > deadline) throw new Error(`Not every page had its zoo after ${LONGEST_WAIT_MS} ms`);
    await sleep(POLL_MS);
  }
}
