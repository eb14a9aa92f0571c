import { cpus } from "node:os";
import { Command, Option } from "commander";
import { measureCatchingUp } from "./catch-up.ts";
import { measureClosedZoos } from "./closed-zoos.ts";
import { measureCommands } from "./commands.ts";
import { measureFlushing } from "./embedded.ts";
import { type Figure, report } from "./figures.ts";
import { measureLasting } from "./lasting.ts";
import { measureLogSize } from "./log-size.ts";
import { measureLongStop } from "./long-stop.ts";
import { measureMap } from "./map.ts";
import { measureProcesses } from "./processes.ts";
import { measureSettling, runPgbench } from "./purchases.ts";
import { measureReads } from "./reads.ts";
import { measureRestarts } from "./restart.ts";
import { measureSoak } from "./soak.ts";
import { ANIMALS_EACH, measureStudbook } from "./studbook.ts";
import { costOfTempers } from "./tempers.ts";
import { measureViewers } from "./viewers.ts";
import { measureWatching } from "./watching.ts";
import { stage, teardown } from "./worlds.ts";

/** `beside` is another release's built checkout, to compare with. */
const PARTS: Record<string, (beside: string | undefined) => Promise<Figure[]>> = {
  simulation: async () => [...(await measureCatchingUp()), costOfTempers()],

  async watching() {
    const { databaseUrl, owners } = await stage(50, [{ count: 5000 }]);
    return measureWatching(databaseUrl, owners);
  },

  viewers: measureViewers,
  restart: measureRestarts,
  commands: measureCommands,
  log: measureLogSize,

  async market() {
    const small = await stage(2, [{ count: 1000, offers: 1, isVaried: true }]);
    const large = await stage(2, [{ count: 10_000, offers: 1, isVaried: true }]);
    const map = await measureMap(small, large);
    return [await measureSettling(large.db, large.owners, await runPgbench()), ...map];
  },

  studbook: async () =>
    measureStudbook(await stage(ANIMALS_EACH, [{ count: 1000 }]), await stage(ANIMALS_EACH, [{ count: 10_000 }])),
  reads: measureReads,
  lasting: measureLasting,
  processes: measureProcesses,
  embedded: measureFlushing,
  soak: measureSoak,
  "long-stop": measureLongStop,
  closed: measureClosedZoos,
};

const { only, beside } = new Command("npm run bench --")
  .description("Measures the server against its targets, and exits 1 on a miss.")
  .option("--json", "print the figures as JSON")
  .addOption(new Option("--only <parts...>", "run just these").choices([...Object.keys(PARTS), "page"]))
  .option("--beside <checkout>", "a built checkout of another release, to measure beside this one")
  .parse()
  .opts<{ only?: string[]; beside?: string }>();

for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => void teardown.run().finally(() => process.exit(2)));
try {
  const figures: Figure[] = [];
  for (const [name, measure] of Object.entries(PARTS).filter(([part]) => only?.includes(part) ?? true)) {
    console.error(`Measuring: ${name}, from ${Math.round(process.uptime())} s`);
    figures.push(...(await measure(beside)));
    await teardown.run();
  }
  report(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`, figures);
} catch (error) {
  console.error(error);
  process.exitCode = 2;
} finally {
  await teardown.run();
}
process.exit();
