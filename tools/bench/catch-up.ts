import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { advance, USUAL_RULES } from "../../server/src/sim/tick.ts";
import type { Zoo } from "../../server/src/sim/zoo.ts";
import { fromSnapshot, toSnapshot } from "../../server/src/zoos/format/snapshot.ts";
import { catchUp } from "../../server/src/zoos/lifecycle/catch-up.ts";
import { atMost, type Figure, median, rounded, summaryOf } from "./figures.ts";
import { benchZoo } from "./zoo.ts";

const DAYS = 20;
const TICKS = DAYS * TICKS_PER_DAY;
const WARM_UP_RUNS = 3;
/** The sizes and the bare step take turns, so that a machine whose speed varies treats them alike. */
const ROUNDS = 3;
const SMALL_RUNS_PER_ROUND = 3;
const COPIES_WEIGHED = 40;

/** Gives what loads the zoo as from the database. */
function loaderOf(animals: number): () => Zoo {
  const stored = JSON.stringify(toSnapshot(benchZoo(animals)));
  return () => fromSnapshot(JSON.parse(stored));
}

async function timeCatchUp(load: () => Zoo): Promise<number> {
  const start = performance.now();
  const zoo = load();
  const animals = zoo.animals.length;
  await catchUp(zoo, zoo.worldTick + TICKS, [], USUAL_RULES);
  const milliseconds = performance.now() - start;

  const living = zoo.animals.filter(({ place }) => place !== "shelter").length;
  if (living !== animals || zoo.admitted === 0) throw new Error(`${living} animals and ${zoo.admitted} visitors`);
  return milliseconds;
}

/** The least that a tick could be: 30 sums, products and comparisons for each of 50 plain objects. */
function timeBareStep(): number {
  const herd = Array.from({ length: 50 }, (_, n) => ({
    x: n + 0.5,
    y: 0.5,
    dx: 0.1,
    dy: 0.2,
    health: 90.5,
    hunger: 0.5,
    stress: 5.5,
  }));
  const start = performance.now();
  for (let tick = 0; tick < TICKS; tick++) {
    for (const animal of herd) {
      animal.x += animal.dx;
      animal.y += animal.dy;
      if (animal.x < 0 || animal.x > 60) animal.dx = -animal.dx;
      if (animal.y < 0 || animal.y > 40) animal.dy = -animal.dy;
      animal.hunger = animal.hunger > 60 ? 0.5 : animal.hunger + 0.03;
      const chill = Math.abs(animal.x * 0.05 - 1.5);
      animal.stress = Math.min(100, Math.max(0, animal.stress + (chill * 2 - 1) * 0.02 + animal.hunger * 0.0001));
      animal.health = Math.min(100, Math.max(0, animal.health + (animal.hunger < 20 ? 0.03 : 0) - chill * 0.01));
    }
  }
  const milliseconds = performance.now() - start;
  if (herd.some(({ health }) => Number.isNaN(health))) throw new Error("The bare step went wrong");
  return milliseconds;
}

/** Of one that has lived a day, with all that it has worked out on the way. */
function bytesOf(load: () => Zoo): number {
  const heapUsed = (): number => {
    if (!globalThis.gc) throw new Error("The benchmark needs node --expose-gc");
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = heapUsed();
  const zoos = Array.from({ length: COPIES_WEIGHED }, load);
  for (const zoo of zoos) advance(zoo, zoo.worldTick + TICKS_PER_DAY, USUAL_RULES);
  return (heapUsed() - before) / zoos.length;
}

export async function measureCatchingUp(): Promise<Figure[]> {
  const [loadSmall, loadLarge] = [loaderOf(50), loaderOf(500)];
  for (let run = 0; run < WARM_UP_RUNS; run++) await timeCatchUp(loadSmall);
  const [small, large, bare]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (let run = 0; run < SMALL_RUNS_PER_ROUND; run++) {
      small.push(await timeCatchUp(loadSmall));
      bare.push(timeBareStep());
    }
    large.push(await timeCatchUp(loadLarge));
  }

  const nanoseconds = (runs: number[]): number => rounded((median(runs) * 1e6) / (50 * TICKS));
  const [smallKb, largeKb] = [bytesOf(loadSmall) / 1000, bytesOf(loadLarge) / 1000];
  return [
    summaryOf(`Catching up ${DAYS} days of 50 animals (ms)`, small, 250),
    atMost(
      10,
      "Catch-up, against a bare step",
      median(small) / median(bare),
      `${nanoseconds(small)} and ${nanoseconds(bare)} ns an animal and tick`,
    ),
    atMost(
      12,
      "500 animals against 50: time",
      median(large) / median(small),
      `${rounded(median(large))} and ${rounded(median(small))} ms`,
    ),
    atMost(12, "500 animals against 50: memory", largeKb / smallKb, `${rounded(largeKb)} and ${rounded(smallKb)} KB`),
  ];
}
