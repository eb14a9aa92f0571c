import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { z } from "zod";
import { compareSeeds } from "./report.ts";
import { playSideBySide } from "./side-by-side.ts";

const MISSED = 1;
const COULD_NOT_RUN = 2;

const DAYS_ERROR = "--days must be a whole number from 6 to 2000";
const Options = z.object({
  seed: z
    .array(z.string().min(1, "--seed must not be empty"))
    .refine((seeds) => new Set(seeds).size === seeds.length, "--seed names the same seed twice"),
  days: z.coerce.number(DAYS_ERROR).int(DAYS_ERROR).min(6, DAYS_ERROR).max(2000, DAYS_ERROR),
  out: z.string().min(1, "--out must not be empty"),
});

const program = new Command("npm run balance --")
  .description("Plays a world of bots and scripted players for each seed, and exits 1 if one misses a balance target.")
  .option("--seed <text...>", "the world's seed, or several to play side by side", ["1"])
  .option("--days <count>", "game days to play", "840")
  .option(
    "--out <folder>",
    "where the charts and the findings go, in a folder each if there are several seeds",
    "balance",
  )
  .parse();
const parsed = Options.safeParse(program.opts());
const options = parsed.data ?? program.error(parsed.error.issues[0]?.message ?? "", { exitCode: COULD_NOT_RUN });
const { seed: seeds, days, out } = options;
const isAlone = seeds.length === 1;

const runs = seeds.map((seed) => ({
  seed,
  days,
  folder: isAlone ? out : join(out, `seed-${encodeURIComponent(seed)}`),
}));
for (const { folder } of runs) await mkdir(folder, { recursive: true });
const bySeed = await playSideBySide(runs);

const verdicts = [...bySeed.values()].flat();
if (verdicts.length > 0) {
  console.table(isAlone ? verdicts : compareSeeds(bySeed));
  const played = `${isAlone ? "Seed" : "Seeds"} ${seeds.join(", ")}, ${days} days`;
  console.log(`${played}, in ${Math.round(process.uptime())} s. The charts are in ${out}.`);
}
if (verdicts.some(({ holds }) => !holds)) process.exitCode = MISSED;
for (const seed of seeds.filter((seed) => bySeed.get(seed)?.length === 0)) {
  console.error(`Seed ${seed} did not finish.`);
  process.exitCode = COULD_NOT_RUN;
}
