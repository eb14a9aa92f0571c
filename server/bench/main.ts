import { cpus } from "node:os";
import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { catchUp } from "../src/zoos/catch-up.ts";
import { fromSnapshot, toSnapshot } from "../src/zoos/snapshot.ts";
import { benchZoo } from "./zoo.ts";

const DAYS = 20;
const RUNS = 7;

/** The median of several runs, each on a zoo that is loaded as from the database. */
async function millisecondsToCatchUp(animals: number): Promise<number> {
  const stored = JSON.stringify(toSnapshot(benchZoo(animals)));
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const zoo = fromSnapshot(JSON.parse(stored));
    await catchUp(zoo, zoo.worldTick + DAYS * TICKS_PER_DAY, [], { shelter: true });
    times.push(performance.now() - start);

    const living = zoo.animals.filter(({ place }) => place !== "shelter").length;
    if (living !== animals || zoo.admitted === 0) throw new Error(`${living} animals and ${zoo.admitted} visitors`);
  }
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN;
}

const [small, large] = [await millisecondsToCatchUp(50), await millisecondsToCatchUp(500)];
const figures = [
  { figure: `Catching up ${DAYS} days of 50 animals (ms)`, measured: Math.round(small), "at most": 250 },
  { figure: "The same for 500 animals (times as long)", measured: Number((large / small).toFixed(1)), "at most": 12 },
].map((row) => ({ ...row, holds: row.measured <= row["at most"] }));

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
console.table(figures);
process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
