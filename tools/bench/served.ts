import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import { packageFile } from "../../server/src/host/package-files.ts";
import { LONGEST_LIFE_MS, untilPrinted } from "../staging/processes.ts";

const METRICS_TOKEN = "the-benchmarks-own";

/** Loaded into the server ahead of its own code, to say what only it can know. It ends with the benchmark. */
const PROBE = `process.on("disconnect", () => process.exit()).on("message", (collect) => {
  if (collect) { gc(); gc(); }
  const [{ user, system }, { rss, heapUsed, external }] = [process.cpuUsage(), process.memoryUsage()];
  process.send({ cpuMs: (user + system) / 1000, resident: rss, live: heapUsed + external });
});`;
const Usage = z.object({ cpuMs: z.number(), resident: z.number(), live: z.number() });

/** A server in a process of its own. */
export interface Served {
  readonly url: string;
  usage(options?: { collectsGarbage: boolean }): Promise<z.infer<typeof Usage>>;
  /** Gives what reads one series of its metrics, as they are now. */
  metrics(): Promise<(series: string) => number>;
  /** Resolves once the process has ended. */
  signal(signal: "SIGTERM" | "SIGKILL"): Promise<void>;
  stop(): Promise<void>;
}

const SETTINGS = { METRICS_TOKEN, PORT: "0", BOTS: "0", TRUST_PROXY: "1", LOG_LEVEL: "warn" };
const PROGRAM = "dist/server/lib/builazoo.js";

/** `checkout` is that of another release, built. */
export function serveGame(
  DATABASE_URL: string,
  checkout: string = packageFile("."),
  settings: Record<string, string> = {},
): Promise<Served> {
  return serve([resolve(checkout, PROGRAM), "serve"], { ...SETTINGS, ...settings, DATABASE_URL });
}

export function serveEmbedded(settings: { DATA_DIR: string }, checkout: string = packageFile(".")): Promise<Served> {
  return serve([resolve(checkout, PROGRAM), "serve"], { ...SETTINGS, ...settings });
}

export function servePlain(): Promise<Served> {
  return serve([packageFile("dist/bench/lib/plain-server.js")], {});
}

async function serve(program: readonly string[], env: Record<string, string>): Promise<Served> {
  const profile = process.env.PROFILE_DIR ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE_DIR}`] : [];
  const flags = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(PROBE)}`, ...profile];
  const child = spawn(process.execPath, [...flags, ...program], {
    cwd: tmpdir(),
    env,
    stdio: ["pipe", "pipe", "pipe", "ipc"],
    timeout: LONGEST_LIFE_MS,
  }) as ChildProcessWithoutNullStreams;
  const ended = once(child, "exit");
  const [, url = ""] = await untilPrinted(child, /open at (\S+)\n/);
  child.stderr.pipe(process.stderr);

  return {
    url,
    async usage({ collectsGarbage } = { collectsGarbage: false }) {
      child.send(collectsGarbage);
      return Usage.parse((await once(child, "message"))[0]);
    },
    async metrics() {
      const answer = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } });
      const lines = (await answer.text()).split("\n");
      return (series) => Number(lines.find((line) => line.startsWith(`builazoo_${series} `))?.split(" ")[1]);
    },
    async signal(signal) {
      child.kill(signal);
      await ended;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}
