import type { Redis } from "ioredis";
import { HostError } from "./host-error.ts";
import { log } from "./log.ts";

/** Redis only carries messages. While it is away, a request that needs it had better fail soon than wait. */
const IMPATIENT = { commandTimeout: 2000, maxRetriesPerRequest: 1, retryStrategy: (): number => 500 };

export async function connectToRedis(url: string): Promise<Redis> {
  // Most worlds have no Redis, and its libraries would be a tenth of their start.
  const { Redis } = await import("ioredis");
  const redis = new Redis(url, { ...IMPATIENT, lazyConnect: true });
  let latest: Error | undefined;
  redis.on("error", (error: Error) => {
    latest = error;
  });
  await redis.connect().catch((error: Error) => {
    redis.disconnect();
    throw new HostError(`Cannot connect to Redis at REDIS_URL: ${(latest ?? error).message}`);
  });

  let isUp = true;
  redis.on("reconnecting", () => {
    if (isUp) log.warn("Redis was lost");
    isUp = false;
  });
  redis.on("ready", () => {
    isUp = true;
    log.info("Redis is back");
  });
  return redis;
}
