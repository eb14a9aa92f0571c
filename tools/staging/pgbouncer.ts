import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serverHome } from "./cluster.ts";
import { freePort, LONGEST_LIFE_MS, untilPrinted } from "./processes.ts";

export interface Pooler {
  /** The same database and user, through it. */
  readonly url: string;
  stop(): Promise<void>;
}

/** A real PgBouncer on loopback, with its defaults but for `settings`. */
export async function startPgBouncer(
  program: string,
  databaseUrl: string,
  settings: Readonly<Record<string, string | number>>,
): Promise<Pooler> {
  const home = serverHome("pgbouncer");
  const url = new URL(databaseUrl);
  const port = await freePort();
  const own = { listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", auth_file: "users.txt" };
  const lines = Object.entries({ ...own, ...settings }).map(([name, value]) => `${name} = ${value}`);
  const config = ["[databases]", `* = host=${url.hostname} port=${url.port}`, "[pgbouncer]", ...lines, ""];
  writeFileSync(join(home.cwd, "pgbouncer.ini"), config.join("\n"), { mode: 0o644 });
  writeFileSync(join(home.cwd, "users.txt"), `"${url.username}" "${url.password}"\n`, { mode: 0o644 });

  const pooler = spawn(program, ["pgbouncer.ini"], { ...home, timeout: LONGEST_LIFE_MS, killSignal: "SIGKILL" });
  const exited = once(pooler, "exit");
  await untilPrinted(pooler, /process up/);
  url.port = String(port);
  return {
    url: url.href,
    async stop(): Promise<void> {
      pooler.kill("SIGKILL");
      await exited;
      rmSync(home.cwd, { recursive: true, force: true });
    },
  };
}
