import { setMaxListeners } from "node:events";
import { RefusalError } from "@builazoo/shared/protocol/refusals";
import PQueue from "p-queue";
import { logFailure } from "../host/log.ts";
import { metrics } from "../host/metrics.ts";
import { type Routine, repeat } from "../host/routine.ts";
import { ticksInRealSeconds } from "../world/clock.ts";
import { READ } from "../zoos/calls.ts";
import type { Zoos } from "../zoos/zoos.ts";
import { readPushKeys } from "./keys.ts";
import { claimNews, zoosWithNews } from "./news.ts";
import { type Courier, FRESH_SECONDS, sendPush } from "./sending.ts";
import { MOST_SUBSCRIPTIONS, readSubscriptions, unsubscribe } from "./subscriptions.ts";
import { wordNews } from "./wording.ts";

const POLL_PAUSE_MS = 5000;
const TIMEOUT_MS = 10_000;
const ZOOS_PER_POLL = 50;
/** Opening a zoo takes a connection, which players need more. */
const OPENINGS_AT_ONCE = 2;

/** Every process runs this, apart from all that a player waits for. */
export function startPushing(zoos: Zoos, fetch: Courier["fetch"]): Routine {
  return repeat("Pushing news", POLL_PAUSE_MS, (stopped) => {
    setMaxListeners(ZOOS_PER_POLL * MOST_SUBSCRIPTIONS, stopped);
    return pushNews(zoos, { fetch, timeoutMs: TIMEOUT_MS, stopped });
  });
}

export async function pushNews(zoos: Zoos, courier: Courier): Promise<void> {
  const { db, world } = zoos.context;
  const openings = new PQueue({ concurrency: OPENINGS_AT_ONCE });
  const freshFrom = world.clock.now() - ticksInRealSeconds(world.clock, FRESH_SECONDS);

  async function pushTo(zooId: string): Promise<void> {
    const news = await openings.add(async () => {
      if (courier.stopped.aborted) return undefined;
      // This makes notices of its letters. Only the zoo's writer knows since when its owner has been away.
      const { zoo } = await zoos.ask(zooId, READ);
      return claimNews(db.sql, zooId, Math.max(zoo.presentUntil, freshFrom));
    });
    if (!news) return;
    const keys = await readPushKeys(db.sql);
    const sendings = (await readSubscriptions(db.sql, zooId)).map(async (subscription) => {
      const outcome = await sendPush(courier, keys, subscription, wordNews(news, subscription.language));
      metrics.pushes.inc({ outcome });
      if (outcome === "gone") await unsubscribe(db.sql, zooId, subscription.endpoint);
    });
    await Promise.all(sendings.map((sending) => sending.catch(logUnlessBusy)));
  }

  const due = await zoosWithNews(db.sql, freshFrom, world.clock.now(), ZOOS_PER_POLL);
  await Promise.all(due.map((zooId) => pushTo(zooId).catch(logUnlessBusy)));
}

/** A zoo that is busy or has just been deleted is no fault: the next poll finds it again, or does not. */
function logUnlessBusy(error: unknown): void {
  if (!(error instanceof RefusalError)) logFailure(error, "A push could not be made");
}
