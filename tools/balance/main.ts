import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { drawCharts } from "./charts.ts";
import { compareSeeds } from "./report.ts";
import { playSideBySide } from "./side-by-side.ts";
import { judge, type Verdict } from "./targets.ts";
import { type Findings, WORLD_NAMES } from "./worlds/worlds.ts";

const MISSED = 1;
const COULD_NOT_RUN = 2;

const DAYS_ERROR = "--days must be a whole number of real days, from 1 to 120";
const Options = z.object({
  seed: z
    .array(z.string().min(1, "--seed must not be empty"))
    .refine((seeds) => new Set(seeds).size === seeds.length, "--seed names the same seed twice"),
  days: z.coerce.number(DAYS_ERROR).int(DAYS_ERROR).min(1, DAYS_ERROR).max(120, DAYS_ERROR),
  out: z.string().min(1, "--out must not be empty"),
});

const program = new Command("npm run balance --")
  .description("Plays bots and scripted players on each seed, and exits 1 if one misses a balance target.")
  .option("--seed <text...>", "the world's seed, or several to play side by side", ["1"])
  .option("--days <count>", "real days to play", "28")
  .option(
    "--out <folder>",
    "where the charts and the findings go, in a folder each if there are several seeds",
    "balance",
  )
  .parse();
const parsed = Options.safeParse(program.opts());
const options = parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "", { exitCode: COULD_NOT_RUN });
const { seed: seeds, days, out } = options;
const folderOf = (seed: string): string => (seeds.length === 1 ? out : join(out, `seed-${encodeURIComponent(seed)}`));

for (const seed of seeds) await mkdir(folderOf(seed), { recursive: true });
// The peopled worlds take longest, so they start first.
const byRun = await playSideBySide(WORLD_NAMES.flatMap((world) => seeds.map((seed) => ({ seed, days, world }))));

const bySeed = new Map<string, readonly Verdict[]>();
for (const seed of seeds) {
  const parts = [...byRun].flatMap(([run, part]) => (run.seed === seed && part ? [part] : []));
  if (parts.length < WORLD_NAMES.length) continue;
  const findings: Findings = Object.assign({}, ...parts);
  const files = { ...drawCharts(findings), "findings.json": JSON.stringify(findings) };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folderOf(seed), name), content);
  bySeed.set(seed, judge(findings));
}

if (bySeed.size > 0) {
  console.table(compareSeeds(bySeed));
  console.log(`${days} days, in ${Math.round(process.uptime())} s. The charts are in ${out}.`);
}
if ([...bySeed.values()].flat().some(({ holds }) => !holds)) process.exitCode = MISSED;
for (const seed of seeds.filter((seed) => !bySeed.has(seed))) {
  console.error(`Seed ${seed} did not finish.`);
  process.exitCode = COULD_NOT_RUN;
}
