import { cpus } from "node:os";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { catchUp } from "../src/zoos/catch-up.ts";
import { fromSnapshot, toSnapshot } from "../src/zoos/snapshot.ts";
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
    await catchUp(zoo, zoo.worldTick + DAYS * TICKS_PER_DAY, [], { shelter: true });
    const milliseconds = performance.now() - start;

    const living = zoo.animals.filter(({ place }) => place !== "shelter").length;
    if (living !== animals || zoo.admitted === 0) throw new Error(`${living} animals and ${zoo.admitted} visitors`);
    return milliseconds;
  };
}

function summaryOf(figure: string, samples: readonly number[], target: number) {
  const sorted = samples.map((sample) => Number(sample.toPrecision(3))).sort((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? Number.NaN;
  return { figure, median, best: sorted[0], worst: sorted.at(-1), "at most": target, holds: median <= target };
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

const figures = [
  summaryOf(`Catching up ${DAYS} days of 50 animals (ms)`, small, 250),
  summaryOf("The same for 500 animals (times as long)", ratios, 12),
];
console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
console.table(figures);
process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
