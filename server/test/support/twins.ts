import { findRedis, startRedis } from "../../../tools/staging/redis.ts";
import { startServer } from "./server.ts";
import { atTheEnd, hasPostgres, migratedPostgres, queryPostgres } from "./storage.ts";

export const canRunTwins = hasPostgres && findRedis() !== undefined;

/** Two processes of one world, which start at the same moment. */
export async function startTwins(more = {}) {
  const redis = await startRedis(findRedis());
  atTheEnd(redis.stop);
  const settings = { ...(await migratedPostgres()), REDIS_URL: redis.url, ...more };
  const [a, b] = await Promise.all([startServer(settings), startServer(settings)]);
  return { a, b, redis, settings, rows: (query, ...values) => queryPostgres(settings.DATABASE_URL, query, values) };
}

/** The same player, through another process. */
export function through(server, { token, zooId }) {
  return server.playAs({ token, zoo_id: zooId });
}
