import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { findRedis, startRedis } from "../staging/redis.ts";
import { call, command, hangUp, join, mapAtOnce, type Seated } from "./clients.ts";
import { COUNTING, watchLoad } from "./database-load.ts";
import { type Figure, measured, rounded } from "./figures.ts";
import { onSchedule } from "./schedule.ts";
import { type Served, serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";
import { checkBooks, stage, startPostgres, teardown } from "./worlds.ts";

// Two cores cannot show a speed-up, so each number of processes does the same work, and what that costs is counted.

const PROCESSES = [1, 2, 4];
const PLAYERS = 200;
const WINDOW_SECONDS = 5;
const COMMANDS_A_SECOND = 150;
/** For each process, so that all are as warm as a lone one. */
const WARM_UP_COMMANDS = 900;

const COSTS = ["serverMs", "postgresMs", "redisMs", "statements", "logBytes"] as const;
type Cost = Readonly<Record<(typeof COSTS)[number], number>>;
type Send = (turn: number) => Promise<unknown>;

export async function measureProcesses(): Promise<Figure[]> {
  const program = findRedis();
  if (!program) throw new Error("This part of the benchmark needs Redis (redis-server).");
  await startPostgres(COUNTING);
  const world = await stage(
    50,
    PROCESSES.map(() => ({ count: PLAYERS })),
  );
  const readLoad = await watchLoad(world.db);
  const { url: REDIS_URL, stop } = await startRedis(program);
  teardown.add(stop);
  const redis = new Redis(REDIS_URL);
  teardown.add(() => redis.disconnect());

  const figures: Figure[] = [];
  for (const [index, count] of PROCESSES.entries()) {
    const servers = await mapAtOnce(1, Array.from({ length: count }), () =>
      serveGame(world.databaseUrl, undefined, { REDIS_URL }),
    );
    const readCost = async (): Promise<Cost> => {
      const usages = await Promise.all(servers.map((server) => server.usage()));
      const redisSeconds = [...(await redis.info("cpu")).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
      const { cpuMs, ...counts } = await readLoad();
      return {
        serverMs: usages.reduce((sum, usage) => sum + usage.cpuMs, 0),
        redisMs: redisSeconds.reduce((sum, [, seconds]) => sum + 1000 * Number(seconds), 0),
        postgresMs: cpuMs,
        ...counts,
      };
    };
    try {
      figures.push(...(await measureOn(servers, world.batches[index] ?? [], readCost)));
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
    }
  }
  await checkBooks(world);
  return figures;
}

async function measureOn(
  servers: readonly Served[],
  players: readonly Owner[],
  readCost: () => Promise<Cost>,
): Promise<Figure[]> {
  const costOfASecond = async (work: () => Promise<unknown>): Promise<Cost> => {
    const [before, start] = [await readCost(), performance.now()];
    await Promise.all([work(), sleep(1000 * WINDOW_SECONDS)]);
    return shareOf(await readCost(), before, (performance.now() - start) / 1000);
  };
  const urlOf = (turn: number): string => (servers[turn % servers.length] as Served).url;
  const playerOf = (turn: number): Owner => players[turn % players.length] as Owner;
  const feed = (turn: number) => ({ type: "feed_animal", animal_id: playerOf(turn).animalId }) as const;
  const post = (url: string, turn: number): Promise<string> =>
    call(url, "/api/commands", playerOf(turn), { id: randomUUID(), ...feed(turn) });

  // The last to start is still compiling its code.
  await sleep(2000);
  const idle = await costOfASecond(async () => {});
  // The process that seats a player holds the zoo, and there are as many of each as of any other.
  const seats = await mapAtOnce(8, players, (player, turn) => join(urlOf(turn), player));
  try {
    const ways: Record<string, Send> = {
      "by its socket": (turn) => command(seats[turn % seats.length] as Seated, feed(turn)),
      "by HTTP to the zoo's process": (turn) => post(urlOf(turn), turn),
      "by HTTP to any process": (turn) => post(urlOf(turn + Math.floor(turn / servers.length)), turn),
    };
    const warmUps = Array.from(
      { length: (WARM_UP_COMMANDS * servers.length) / Object.keys(ways).length },
      (_, turn) => turn,
    );
    for (const send of Object.values(ways)) await mapAtOnce(8, warmUps, send);

    const title = `${servers.length} ${servers.length === 1 ? "process" : "processes"}`;
    const watched = await costOfASecond(async () => {});
    const figures = [
      figureOf(`${title}: a second of each, idle`, shareOf(idle, undefined, servers.length)),
      figureOf(`${title}: a second of a watched zoo`, shareOf(watched, idle, players.length)),
    ];
    for (const [way, send] of Object.entries(ways)) {
      const busy = await costOfASecond(() => onSchedule(COMMANDS_A_SECOND, sleep(1000 * WINDOW_SECONDS), send));
      figures.push(figureOf(`${title}: a command ${way}`, shareOf(busy, watched, COMMANDS_A_SECOND)));
    }
    return figures;
  } finally {
    hangUp(seats);
  }
}

/** What one cost adds to another, for each of so many. */
function shareOf(cost: Cost, base: Cost | undefined, count: number): Cost {
  return Object.fromEntries(COSTS.map((name) => [name, (cost[name] - (base?.[name] ?? 0)) / count])) as Cost;
}

function figureOf(what: string, { serverMs, postgresMs, statements, logBytes, redisMs }: Cost): Figure {
  const postgres = `${rounded(postgresMs)} ms, ${rounded(statements)} statements, ${rounded(logBytes)} B of log`;
  return measured(`${what}, ms of the servers' CPU`, serverMs, `Postgres: ${postgres}. Redis: ${rounded(redisMs)} ms`);
}
