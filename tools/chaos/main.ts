import { SingleBar } from "cli-progress";
import { HostError } from "../../server/src/host/host-error.ts";
import { Teardown } from "../../server/src/host/teardown.ts";
import { ONE_DAY, playTerm, WEEK } from "./class/week.ts";
import type { Findings } from "./findings.ts";
import { LONG, runLong } from "./long/long-run.ts";
import { reportToLongRun } from "./long/seed-process.ts";
import { readOptions } from "./options.ts";
import { FULL, type Plan, SHORT } from "./plan.ts";
import { printFigures, printFindings } from "./report.ts";
import { runChaos } from "./run.ts";
import { atMost, judge, LONGEST_RUN_SECONDS, targetsOf, type Verdict } from "./targets.ts";

interface Results {
  readonly figures: readonly Verdict[];
  readonly findings?: Findings;
}

const options = readOptions();
const { seed, without, upgradeFrom: release } = options;

const teardown = new Teardown();
let tearingDown: Promise<void> | undefined;
const tearDown = (): Promise<void> => (tearingDown ??= teardown.run());
for (const event of ["SIGINT", "SIGTERM"]) process.on(event, () => void tearDown().finally(() => process.exit(2)));

async function runStorm(): Promise<Results> {
  const setUp = options.embedded ? "embedded" : release ? "upgrade" : "postgres";
  const size = options.short ? SHORT : FULL[setUp];
  const { deals = size.deals, faults = size.faults } = options;
  const plan: Plan = { ...size, deals, faults, seed, setUp, release, without };
  const findings = await (process.send ? runChaos(plan, teardown, reportToLongRun()) : runWithBar(plan));
  const time = atMost("Seconds for the whole run", process.uptime(), LONGEST_RUN_SECONDS);
  return { findings, figures: [...judge(targetsOf(plan), findings), time] };
}

function runWithBar(plan: Plan): Promise<Findings> {
  const format = "{value}/{total} deals, {faults} faults {bar} {duration_formatted}";
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 30_000 });
  bar.start(plan.deals, 0, { faults: 0 });
  return runChaos(plan, teardown, { onProgress: ({ deals, faults }) => bar.update(deals, { faults }) }).finally(() =>
    bar.stop(),
  );
}

async function run(): Promise<Results> {
  if (options.class) return { figures: await playTerm(options.short ? ONE_DAY : WEEK, seed, teardown, console.error) };
  if (!options.long || !release) return runStorm();
  const { long: file, minutes, deals = LONG.deals, faults = LONG.faults, sideBySide = LONG.sideBySide } = options;
  return runLong(
    { file, release, firstSeed: Number(seed), deals, faults, sideBySide, minutes },
    teardown,
    console.error,
  );
}

try {
  const { figures, findings } = await run();
  if (options.json) {
    console.log(JSON.stringify({ seed, without, figures, ...findings }, null, 2));
  } else {
    if (findings) printFindings(findings);
    printFigures(figures);
    if (!options.long) console.log(`Seed ${seed}${without ? `, without ${without}` : ""}.`);
  }
  process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
} catch (error) {
  console.error(error instanceof HostError ? error.message : error);
  process.exitCode = 2;
}
await tearDown();
// The SDK keeps timers for requests whose sockets are long gone.
process.stdout.write("", () => process.exit());
