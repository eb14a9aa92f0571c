import { SingleBar } from "cli-progress";
import { Command } from "commander";
import { z } from "zod";
import { HostError } from "../src/host/host-error.ts";
import { Teardown } from "../src/host/teardown.ts";
import { FULL, type Plan, SHORT } from "./plan.ts";
import { type Findings, runChaos } from "./run.ts";
import { judge, type Verdict } from "./targets.ts";

const Options = z.object({
  seed: z.string().min(1, "--seed must not be empty"),
  without: z.enum(["fencing", "ids"], "--without must be fencing or ids").optional(),
  short: z.boolean().default(false),
  json: z.boolean().default(false),
});

const program = new Command("npm run chaos --")
  .description("Has players and bots trade across two processes while faults strike, and exits 1 on a missed target.")
  .option("--seed <text>", "decides the schedule of faults", "1")
  .option("--short", `${SHORT.trades} trades and one fault of each kind`)
  .option("--without <safeguard>", "takes fencing or ids out of the throw-away database, so that the run must fail")
  .option("--json", "prints the results as JSON")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const parsed = Options.safeParse(program.opts());
const { seed, without, short, json } = parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "");
const plan: Plan = { ...(short ? SHORT : FULL), seed, without };

function print({ counts, faults, recoveries, logged }: Findings, figures: readonly Verdict[]): void {
  if (json) {
    console.log(JSON.stringify({ seed, without, figures, counts, faults, recoveries, logged }, null, 2));
    return;
  }
  console.table({ ...faults, ...counts });
  const times = recoveries.map(
    ({ seconds, isAlone }) => `${seconds.toFixed(1)}${isAlone ? "" : " (amid other outages)"}`,
  );
  console.log(`Seconds until every zoo answered, after each kill: ${times.join(", ")}`);
  console.table(figures, ["figure", "result", "target", "holds"]);
  for (const { figure, examples = [] } of figures) for (const example of examples) console.log(`${figure}: ${example}`);
  console.log(`Seed ${seed}${without ? `, without ${without}` : ""}.`);
}

const teardown = new Teardown();
let tearingDown: Promise<void> | undefined;
const tearDown = (): Promise<void> => (tearingDown ??= teardown.run());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void tearDown().finally(() => process.exit(2)));

const format = "{value}/{total} trades, {faults} faults {bar} {duration_formatted}";
const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 30_000 });
try {
  bar.start(plan.trades, 0, { faults: 0 });
  const findings = await runChaos(plan, teardown, ({ trades, faults }) => bar.update(trades, { faults }));
  bar.stop();
  const figures = judge(plan, findings, process.uptime());
  print(findings, figures);
  process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
} catch (error) {
  bar.stop();
  console.error(error instanceof HostError ? error.message : error);
  process.exitCode = 2;
}
await tearDown();
// The SDK keeps timers for requests whose sockets are long gone.
process.stdout.write("", () => process.exit());
