import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort, LONGEST_LIFE_MS, untilPrinted } from "./processes.ts";

/** Postgres and PgBouncer refuse to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

/** What differs from Postgres's own defaults. */
type Tuning = Readonly<Record<string, string | number>>;

/** Nothing in it needs to survive a crash, and all of it fits in memory. */
export const FOR_SPEED: Tuning = {
  fsync: "off",
  synchronous_commit: "off",
  full_page_writes: "off",
  wal_level: "minimal",
  max_wal_senders: 0,
  random_page_cost: 1,
  jit: "off",
};

/** Each commit is in the log before it is answered, so it outlives a crash of Postgres, though not of the machine. */
export const CRASH_SAFE: Tuning = { ...FOR_SPEED, synchronous_commit: "on", full_page_writes: "on" };

/** Every commit is flushed, as on a host. */
export const UNTUNED: Tuning = {};

/** An immediate stop writes no checkpoint, so the next start recovers from the log. */
const STOP_SIGNALS = { fast: "SIGINT", immediate: "SIGQUIT" } as const;

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export interface Cluster {
  readonly url: string;
  stop(): Promise<void>;
  /** Stops it and keeps its data, for `startAgain`. */
  shutDown(mode: keyof typeof STOP_SIGNALS): Promise<void>;
  startAgain(): Promise<void>;
}

/** The folder of Postgres's own programs, if they are installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

/** A new folder, and the options that run a server in it: as its owner, who is never root. */
export function serverHome(name: string): { cwd: string; uid?: number; gid?: number } {
  const cwd = mkdtempSync(join(tmpdir(), `builazoo-${name}-`));
  if (process.getuid?.() !== 0) return { cwd };
  chownSync(cwd, NOBODY.uid, NOBODY.gid);
  return { cwd, ...NOBODY };
}

/** A real Postgres on loopback, that is thrown away afterwards. */
export async function startCluster(
  binaries: string,
  tuning: Tuning = FOR_SPEED,
  lifeMs = LONGEST_LIFE_MS,
): Promise<Cluster> {
  const home = serverHome("postgres");
  const folder = home.cwd;
  const options = { ...home, env: { ...process.env, LC_ALL: "C" } };

  const password = randomUUID();
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  const access = ["--username=postgres", "--pwfile=password", "--auth=password"];
  execFileSync(join(binaries, "initdb"), ["--pgdata=data", "--encoding=UTF8", "--no-sync", ...access], options);

  const port = await freePort();
  const settings = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", max_connections: 400 };
  const flags = Object.entries({ ...settings, ...tuning }).map(([name, value]) => `--${name}=${value}`);
  let shutDown: Cluster["shutDown"] = async () => {};
  async function start(): Promise<void> {
    const postgres = spawn(join(binaries, "postgres"), ["-D", "data", ...flags], {
      ...options,
      timeout: lifeMs,
      killSignal: "SIGINT",
    });
    const exited = once(postgres, "exit");
    shutDown = async (mode) => {
      postgres.kill(STOP_SIGNALS[mode]);
      await exited;
    };
    await untilPrinted(postgres, /ready to accept connections/);
  }
  await start();

  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    shutDown: (mode) => shutDown(mode),
    startAgain: start,
    async stop(): Promise<void> {
      await shutDown("fast");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
