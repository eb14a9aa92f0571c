import { setTimeout as sleep } from "node:timers/promises";
import { hangUp, mapAtOnce, type Seated } from "./clients.ts";
import { rounded } from "./figures.ts";
import type { Served } from "./served.ts";

const SETTLING_MS = 2000;
/** For bytes and CPU; and for each step toward the greatest load. */
const WINDOW_MS = { cost: 10_000, step: 5000 };
const GROWTH = 1.25;
const JOINS_AT_ONCE = 16;
/** A server that is full takes joins ever more slowly. */
const LONGEST_GROWTH_MS = 90_000;
const MOST_LATE = 0.01;

interface Stint {
  readonly rooms: number;
  readonly bytesPerSecond: number;
  readonly cpuMsPerSecond: number;
  readonly ticksPerSecond: number;
  /** The share of ticks that were over 100 ms late. */
  readonly late: number;
}

export interface Ramp {
  readonly first: Stint;
  /** The last one whose ticks were on time. */
  readonly fullest: Stint | undefined;
  /** The process's resident bytes at that load, or at the first if none was on time. */
  readonly resident: number;
  readonly roomsOpened: number;
}

async function watchFor(milliseconds: number, server: Served, seats: readonly Seated[]): Promise<Stint> {
  const read = async (): Promise<[at: number, bytes: number, cpuMs: number, ticks: number, onTime: number]> => {
    const [series, { cpuMs }] = [await server.metrics(), await server.usage()];
    const bytes = seats.reduce((sum, seat) => sum + seat.bytes, 0);
    return [
      performance.now(),
      bytes,
      cpuMs,
      series("tick_lateness_seconds_count"),
      series('tick_lateness_seconds_bucket{le="0.1"}'),
    ];
  };
  await sleep(SETTLING_MS);
  const before = await read();
  await sleep(milliseconds);
  const [elapsed = 0, bytes = 0, cpuMs = 0, ticks = 0, onTime = 0] = (await read()).map(
    (now, index) => now - (before[index] ?? 0),
  );
  const roomSeconds = (seats.length * elapsed) / 1000;
  const isWhole = seats.every(({ room }) => room.connection.isOpen);
  const late = isWhole && ticks > 0 ? 1 - onTime / ticks : 1;
  const [bytesPerSecond, cpuMsPerSecond, ticksPerSecond] = [
    bytes / roomSeconds,
    cpuMs / roomSeconds,
    ticks / roomSeconds,
  ];
  console.error(
    `  ${seats.length} rooms, each ${rounded(ticksPerSecond)} ticks and ${rounded(cpuMsPerSecond)} ms of CPU a second: ${rounded(100 * late)}% late`,
  );
  return { rooms: seats.length, bytesPerSecond, cpuMsPerSecond, ticksPerSecond, late };
}

/** Adds rooms by a quarter at a time until more than one tick in a hundred is late, twice running, or no more can join. */
export async function ramp(
  server: Served,
  from: number,
  upTo: number,
  seat: (index: number) => Promise<Seated>,
): Promise<Ramp> {
  const seats: Seated[] = [];
  const growTo = async (count: number): Promise<void> => {
    const indexes = Array.from({ length: count - seats.length }, (_, index) => seats.length + index);
    const deadline = performance.now() + LONGEST_GROWTH_MS;
    // The joins under way are waited for, or their sockets would stay open after the others have hung up.
    let failure: unknown;
    await mapAtOnce(JOINS_AT_ONCE, indexes, async (index) => {
      if (failure || performance.now() > deadline) return;
      try {
        seats.push(await seat(index));
      } catch (error) {
        failure = error;
      }
    });
    if (seats.length < count) throw failure ?? new Error(`Only ${seats.length} had joined in time`);
  };
  try {
    await growTo(from);
    const first = await watchFor(WINDOW_MS.cost, server, seats);
    let fullest: Stint | undefined;
    let [stint, resident] = [first, (await server.usage()).resident];
    for (;;) {
      if (stint.late > MOST_LATE) stint = await watchFor(WINDOW_MS.step, server, seats);
      if (stint.late > MOST_LATE) break;
      [fullest, resident] = [stint, (await server.usage()).resident];
      if (seats.length === upTo) break;
      try {
        await growTo(Math.min(upTo, Math.round(seats.length * GROWTH)));
      } catch (error) {
        console.error(`  It took no more rooms: ${error}`);
        break;
      }
      stint = await watchFor(WINDOW_MS.step, server, seats);
    }
    return { first, fullest, resident, roomsOpened: seats.length };
  } finally {
    hangUp(seats);
  }
}
