import { Database } from "../../../server/src/db/database.ts";
import { HostError } from "../../../server/src/host/host-error.ts";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { type Cluster, CRASH_SAFE, findPostgres, startCluster } from "../../staging/cluster.ts";
import { findRedis, type RedisServer, startRedis } from "../../staging/redis.ts";
import { ANNOUNCE_COMMITS, CommitRelay } from "./commit-relay.ts";
import type { Store } from "./store.ts";

const GROWING_TABLES = ["command_outcomes", "transfers", "inbox", "notices", "animals"];

/** While `chaos.full_disk` has a row, a table that would grow fails as Postgres's own do on a full disk. */
const STAND_IN_FOR_DISK = `
  create schema chaos;
  create table chaos.full_disk ();
  create function chaos.take_room() returns trigger language plpgsql as $$
  begin
    if exists (select from chaos.full_disk) then
      raise disk_full using message = 'could not extend file: No space left on device';
    end if;
    return new;
  end $$`;

/** SQL that a world needs for the faults of this store. */
export const POSTGRES_SCRIPTS = [
  ANNOUNCE_COMMITS,
  STAND_IN_FOR_DISK,
  ...GROWING_TABLES.map(
    (table) =>
      `create trigger rows_take_room before insert on ${table} for each row execute function chaos.take_room()`,
  ),
];

/** Postgres behind a relay that cuts commits, and the Redis that joins two processes. */
export class PostgresStore implements Store {
  private constructor(
    readonly postgres: Cluster,
    public redis: RedisServer,
    readonly commits: CommitRelay,
    /** Past the relay. */
    readonly db: Database,
  ) {}

  static async open(teardown: Teardown): Promise<PostgresStore> {
    const [postgresFolder, redisProgram] = [findPostgres(), findRedis()];
    if (!postgresFolder) throw new HostError("The run needs Postgres, and initdb was not found.");
    if (!redisProgram) throw new HostError("The run needs Redis, and redis-server was not found.");

    // It seldom stays up for the usual minute between two rounds of vacuuming.
    const postgres = await startCluster(postgresFolder, { ...CRASH_SAFE, autovacuum_naptime: "10s" });
    teardown.add(postgres.stop);
    const db = new Database({ connectionString: postgres.url, max: 2 });
    teardown.add(() => db.close());
    const commits = await new CommitRelay().open();
    teardown.add(() => commits.close());
    commits.targetPort = Number(new URL(postgres.url).port);
    const store = new PostgresStore(postgres, await startRedis(redisProgram), commits, db);
    teardown.add(() => store.redis.stop());
    return store;
  }

  get settings(): Store["settings"] {
    const relayed = new URL(this.postgres.url);
    relayed.port = String(this.commits.port);
    return { DATABASE_URL: relayed.href, REDIS_URL: this.redis.url };
  }

  async fillDisk(): Promise<void> {
    await this.db.sql.execute("insert into chaos.full_disk default values");
  }

  async freeDisk(): Promise<void> {
    await this.db.sql.execute("delete from chaos.full_disk");
  }

  read<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return work(this.db);
  }
}
