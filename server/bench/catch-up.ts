import { cpus } from "node:os";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { USUAL_RULES } from "../src/sim/tick.ts";
import { catchUp } from "../src/zoos/catch-up.ts";
import { fromSnapshot, toSnapshot } from "../src/zoos/snapshot.ts";
import { report, summaryOf } from "./figures.ts";
import { costOfTempers } from "./tempers.ts";
import { benchZoo } from "./zoo.ts";

const DAYS = 20;
const WARM_UP_RUNS = 3;
/** The two sizes take turns, so that a machine whose speed varies treats them alike. */
const ROUNDS = 5;
const SMALL_RUNS_PER_ROUND = 3;

/** Gives what times one catch-up, of a zoo that is loaded as from the database. */
function timerFor(animals: number): () => Promise<number> {
  const stored = JSON.stringify(toSnapshot(benchZoo(animals)));
  return async () => {
    const start = performance.now();
    const zoo = fromSnapshot(JSON.parse(stored));
    await catchUp(zoo, zoo.worldTick + DAYS * TICKS_PER_DAY, [], USUAL_RULES);
    const milliseconds = performance.now() - start;

    const living = zoo.animals.filter(({ place }) => place !== "shelter").length;
    if (living !== animals || zoo.admitted === 0) throw new Error(`${living} animals and ${zoo.admitted} visitors`);
    return milliseconds;
  };
}

const [timeSmall, timeLarge] = [timerFor(50), timerFor(500)];
for (let run = 0; run < WARM_UP_RUNS; run++) await timeSmall();

const small: number[] = [];
const ratios: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  let total = 0;
  for (let run = 0; run < SMALL_RUNS_PER_ROUND; run++) {
    const milliseconds = await timeSmall();
    small.push(milliseconds);
    total += milliseconds;
  }
  ratios.push((await timeLarge()) / (total / SMALL_RUNS_PER_ROUND));
}

report(`Node ${process.version} on ${cpus()[0]?.model}`, [
  summaryOf(`Catching up ${DAYS} days of 50 animals (ms)`, small, 250),
  summaryOf("The same for 500 animals (times as long)", ratios, 12),
  costOfTempers(),
]);
