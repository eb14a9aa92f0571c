import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../staging/processes.ts";
import { atMost, type Figure, measured, rounded } from "./figures.ts";
import { ReturningPage } from "./returning-page.ts";
import { serveGame } from "./served.ts";
import { checkBooks, stage } from "./worlds.ts";

const SOCKETS = 2000;
const TARGET = 0.5;
const JOINS_AT_ONCE = 50;
const SETTLING_MS = 2000;
const POLL_MS = 50;
const LONGEST_WAIT_MS = 180_000;
const SIGNALS = ["SIGTERM", "SIGKILL"] as const;

interface Restart {
  /** Whether every page came back in time. */
  readonly isOver: boolean;
  readonly seconds: number;
  readonly story: string;
}

export async function measureRestarts(beside: string | undefined): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const signal of SIGNALS) {
    const figure = `${SOCKETS} sockets back after ${signal}`;
    const ours = await timeRestart(signal, LONGEST_WAIT_MS);
    if (!ours.isOver) throw new Error(`Not every page came back: ${ours.story}`);
    if (!beside) {
      figures.push(measured(`${figure}, s (its target needs --beside)`, ours.seconds, ours.story));
      continue;
    }
    // An overloaded release may never get there. By this time it is beaten, and the ratio is an upper bound.
    const theirs = await timeRestart(signal, (1100 * ours.seconds) / TARGET, beside);
    const from = `${ours.story}; and ${theirs.story}`;
    figures.push(atMost(TARGET, `${figure}, against the other release`, ours.seconds / theirs.seconds, from));
  }
  return figures;
}

/** From the signal until every page has its zoo again. The next process starts as the last one ends. */
async function timeRestart(signal: (typeof SIGNALS)[number], patienceMs: number, checkout?: string): Promise<Restart> {
  const world = await stage(50, [{ count: SOCKETS }], checkout);
  const settings = { PORT: String(await freePort()) };
  let server = await serveGame(world.databaseUrl, checkout, settings);
  const pages: ReturningPage[] = [];
  const failedTries = (): number => pages.reduce((sum, page) => sum + page.failedTries, 0);
  try {
    for (const owner of world.owners) {
      pages.push(new ReturningPage(server.url, owner));
      if (pages.length % JOINS_AT_ONCE === 0 && !(await areSeatedBy(performance.now() + LONGEST_WAIT_MS, pages)))
        throw new Error(`${pages.length} pages could not be seated`);
    }
    await sleep(SETTLING_MS);
    const [start, failedBefore] = [performance.now(), failedTries()];
    const elapsed = (): number => rounded((performance.now() - start) / 1000);
    await server.signal(signal);
    const ended = elapsed();
    server = await serveGame(world.databaseUrl, checkout, settings);
    const [opened, failedWhileDown] = [elapsed(), failedTries()];
    const isOver = await areSeatedBy(start + patienceMs, pages);
    const seconds = elapsed();
    const seated = `${pages.filter(({ isSeated }) => isSeated).length} in ${seconds} s`;
    const tries = `${failedWhileDown - failedBefore} tries failed before that and ${failedTries() - failedWhileDown} after`;
    if (!checkout) await checkBooks(world);
    return { isOver, seconds, story: `${seated} (ended at ${ended}, open at ${opened}; ${tries})` };
  } finally {
    for (const page of pages) page.close();
    await server.stop();
  }
}

async function areSeatedBy(deadline: number, pages: readonly ReturningPage[]): Promise<boolean> {
  for (; performance.now() < deadline; await sleep(POLL_MS)) {
    if (pages.every(({ isSeated }) => isSeated)) return true;
  }
  return false;
}
