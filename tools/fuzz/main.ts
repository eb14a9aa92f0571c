import { parseArgs } from "node:util";
import { z } from "zod";
import { findPostgres, startCluster } from "../staging/cluster.ts";
import { mixedZoos, stageTemplate } from "./arena.ts";
import { Chance } from "./chance.ts";
import { fuzzFiles } from "./fuzz-files.ts";
import { fuzzServer } from "./fuzz-server.ts";
import { measureLimits } from "./measure-limits.ts";
import { Tally } from "./tally.ts";

const USAGE = "Usage: npm run fuzz -- [--seed N] [--inputs N] [--only server|files|limits] [--json]";
const ZOOS = 36;
/** The file readers get one input for this many of the server's. */
const INPUTS_PER_FILE = 10;

const Options = z.object({
  seed: z.coerce.number().int().default(1),
  inputs: z.coerce.number().int().positive().default(100_000),
  only: z.enum(["server", "files", "limits"]).optional(),
  json: z.boolean().default(false),
});

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function readOptions(): z.infer<typeof Options> {
  const text = { type: "string" } as const;
  try {
    return Options.parse(
      parseArgs({ options: { seed: text, inputs: text, only: text, json: { type: "boolean" } } }).values,
    );
  } catch (error) {
    return stop(`${error instanceof z.ZodError ? z.prettifyError(error) : error}\n${USAGE}`);
  }
}

const { seed, inputs, only, json } = readOptions();
const runs = (part: typeof only): boolean => only === undefined || only === part;
const cluster = await startCluster(findPostgres() ?? stop("The fuzzer needs Postgres, and `initdb` was not found."));
try {
  const [chance, tally] = [new Chance(seed), new Tally()];
  process.once("SIGTERM", () => {
    tally.isInterrupted = true;
  });
  if (runs("server")) await fuzzServer(await stageTemplate(cluster.url, mixedZoos(ZOOS)), chance, tally, inputs);
  if (runs("files")) await fuzzFiles(cluster.url, new Chance(seed), tally, inputs / INPUTS_PER_FILE);
  const limits =
    runs("limits") && !tally.isInterrupted ? await measureLimits(cluster.url) : { refusals: [], pressures: [] };

  const { targets, faults } = tally;
  const seconds = Math.round(process.uptime());
  const server_cpu_seconds = Math.round(tally.serverSeconds);
  const holds =
    !tally.isInterrupted &&
    faults.length === 0 &&
    [...limits.refusals, ...limits.pressures].every((figure) => figure.holds);
  if (json) {
    console.log(
      JSON.stringify(
        {
          seed,
          inputs: tally.inputs,
          seconds,
          server_cpu_seconds,
          holds,
          totals: tally.totals(),
          targets,
          faults,
          ...limits,
        },
        null,
        2,
      ),
    );
  } else {
    const tables = [targets, tally.totals(), limits.refusals, limits.pressures];
    for (const table of tables) if (Object.keys(table).length > 0) console.table(table);
    for (const { target, problem, input } of faults) console.log(`${target}: ${problem}\n  ${input}`);
    console.log(
      `Seed ${seed}: ${tally.inputs} inputs in ${seconds} s (${server_cpu_seconds} s of the server's processor), and ${faults.length} faults.`,
    );
  }
  process.exitCode = holds ? 0 : 1;
} finally {
  await cluster.stop();
}
