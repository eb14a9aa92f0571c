import { SingleBar } from "cli-progress";
import { Command } from "commander";
import { z } from "zod";
import { HostError } from "../../server/src/host/host-error.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { ONE_DAY, playTerm, WEEK } from "./class/week.ts";
import { FULL, type Plan, SHORT } from "./plan.ts";
import { type Findings, runChaos } from "./run.ts";
import { judge, type Verdict } from "./targets.ts";

const Options = z.object({
  seed: z.string().min(1, "--seed must not be empty"),
  without: z.enum(["fencing", "ids"], "--without must be fencing or ids").optional(),
  short: z.boolean().default(false),
  class: z.boolean().default(false),
  json: z.boolean().default(false),
});

const program = new Command("npm run chaos --")
  .description("Has players and bots trade across two processes while faults strike, and exits 1 on a missed target.")
  .option("--seed <text>", "decides the schedule of faults", "1")
  .option("--short", `${SHORT.trades} trades and one fault of each kind`)
  .option("--without <safeguard>", "takes fencing or ids out of the throw-away database, so that the run must fail")
  .option("--class", "instead, has 30 newcomers play a week on the default set-up, through kills and full disks")
  .option("--json", "prints the results as JSON")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const parsed = Options.safeParse(program.opts());
const {
  seed,
  without,
  short,
  json,
  class: isClass,
} = parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "");
if (isClass && without) program.error("--without does not go with --class");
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
  printFigures(figures);
}

function printFigures(figures: readonly Verdict[]): void {
  console.table(figures, ["figure", "result", "target", "holds"]);
  for (const { figure, examples = [] } of figures) for (const example of examples) console.log(`${figure}: ${example}`);
  console.log(`Seed ${seed}${without ? `, without ${without}` : ""}.`);
}

const teardown = new Teardown();
let tearingDown: Promise<void> | undefined;
const tearDown = (): Promise<void> => (tearingDown ??= teardown.run());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void tearDown().finally(() => process.exit(2)));

async function runStorm(): Promise<Verdict[]> {
  const format = "{value}/{total} trades, {faults} faults {bar} {duration_formatted}";
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 30_000 });
  bar.start(plan.trades, 0, { faults: 0 });
  const findings = await runChaos(plan, teardown, ({ trades, faults }) => bar.update(trades, { faults })).finally(() =>
    bar.stop(),
  );
  const figures = judge(plan, findings, process.uptime());
  print(findings, figures);
  return figures;
}

async function runClass(): Promise<Verdict[]> {
  const figures = await playTerm(short ? ONE_DAY : WEEK, seed, teardown, console.error);
  if (json) console.log(JSON.stringify({ seed, figures }, null, 2));
  else printFigures(figures);
  return figures;
}

try {
  const figures = await (isClass ? runClass() : runStorm());
  process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
} catch (error) {
  console.error(error instanceof HostError ? error.message : error);
  process.exitCode = 2;
}
await tearDown();
// The SDK keeps timers for requests whose sockets are long gone.
process.stdout.write("", () => process.exit());
