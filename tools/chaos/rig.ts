import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Guest } from "@builazoo/shared/protocol/requests";
import { FIRST_TICK } from "@builazoo/shared/rules/time";
import pg from "pg";
import { z } from "zod";
import { HostError } from "../../server/src/host/host-error.ts";
import type { Teardown } from "../../server/src/host/teardown.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { type Cluster, CRASH_SAFE, findPostgres, startCluster } from "../staging/cluster.ts";
import { addContracts, addReserveStock } from "../staging/deliveries.ts";
import { furnishDealer, furnishStuds } from "../staging/furnishings.ts";
import { findRedis, type RedisServer, startRedis } from "../staging/redis.ts";
import { stageCrowd } from "../staging/staged-world.ts";
import { ANNOUNCE_COMMITS, CommitRelay } from "./commit-relay.ts";
import { FrontRelay } from "./front-relay.ts";
import { GameProcess } from "./game-process.ts";
import { LogTally } from "./log-tally.ts";
import type { Plan } from "./plan.ts";
import { SABOTAGE } from "./sabotage.ts";

/** A bought animal can be sold again after 8 seconds, so the stock allows some 50 trades a second. */
const TIME_SCALE = 360;
/** For each zoo. Together they have more for the reserve than it takes, so they race for its last place. */
const STOCK = { eggs: 20, contracts: 16, forTheReserve: 8 };

/** All that the faults strike. */
export interface Rig {
  readonly postgres: Cluster;
  redis: RedisServer;
  readonly commits: CommitRelay;
  readonly games: readonly [GameProcess, GameProcess];
  readonly guests: readonly Guest[];
  readonly log: LogTally;
  /** Asks Postgres directly, past the relay. */
  rows<Row>(shape: z.ZodType<Row>, query: string): Promise<Row[]>;
}

/** Always a new world: no setting is read, so that no real one is ever touched. */
export async function buildRig({ players, bots, without }: Plan, teardown: Teardown): Promise<Rig> {
  const [postgresFolder, redisProgram] = [findPostgres(), findRedis()];
  if (!postgresFolder) throw new HostError("The run needs Postgres, and initdb was not found.");
  if (!redisProgram) throw new HostError("The run needs Redis, and redis-server was not found.");

  const folder = await mkdtemp(join(tmpdir(), "builazoo-chaos-"));
  teardown.add(() => rm(folder, { recursive: true, force: true }));
  // It seldom stays up for the usual minute between two rounds of vacuuming.
  const postgres = await startCluster(postgresFolder, { ...CRASH_SAFE, autovacuum_naptime: "10s" });
  teardown.add(postgres.stop);
  const pool = new pg.Pool({ connectionString: postgres.url, max: 2 }).on("error", () => {});
  teardown.add(() => pool.end());

  const guests = await stageCrowd(
    { DATABASE_URL: postgres.url, DATA_DIR: folder },
    { name: "Dealer", tick: FIRST_TICK, furnish },
    players,
  );
  await pool.query(ANNOUNCE_COMMITS);
  if (without) await pool.query(SABOTAGE[without]);

  const commits = await new CommitRelay().open();
  teardown.add(() => commits.close());
  const relayed = new URL(postgres.url);
  commits.targetPort = Number(relayed.port);
  relayed.port = String(commits.port);

  const fronts = [await new FrontRelay().open(), await new FrontRelay().open()] as const;
  for (const front of fronts) teardown.add(() => front.close());
  const redis = await startRedis(redisProgram);
  const settings = { DATABASE_URL: relayed.href, REDIS_URL: redis.url, BOTS: `${bots}`, TIME_SCALE: `${TIME_SCALE}` };
  const log = new LogTally();
  const rig: Rig = {
    log,
    postgres,
    redis,
    commits,
    guests,
    games: [new GameProcess(fronts[0], folder, settings, log), new GameProcess(fronts[1], folder, settings, log)],
    rows: async (shape, query) => z.array(shape).parse((await pool.query(query)).rows),
  };
  teardown.add(() => rig.redis.stop());
  for (const game of rig.games) teardown.add(() => game.retire());
  await Promise.all(rig.games.map((game) => game.start()));
  return rig;
}

function furnish(zoo: Zoo, mapSeed: number): void {
  furnishDealer(zoo, STOCK.eggs);
  furnishStuds(zoo);
  addContracts(zoo, "zebra", STOCK.contracts);
  addReserveStock(zoo, mapSeed, STOCK.forTheReserve);
}
