import { setTimeout as sleep } from "node:timers/promises";
import { hangUp, join, mapAtOnce, type Seated, sitDown } from "./clients.ts";
import { atLeast, atMost, type Figure, rounded } from "./figures.ts";
import { type Served, serveGame, servePlain } from "./served.ts";
import type { Owner } from "./stage.ts";

const SETTLING_MS = 2000;
/** For bytes and CPU; and for each step toward the greatest load. */
const WINDOW_MS = { cost: 15_000, step: 5000 };
const GROWTH = 1.25;
const JOINS_AT_ONCE = 16;

interface Stint {
  readonly rooms: number;
  readonly bytesPerSecond: number;
  readonly cpuMsPerSecond: number;
  /** The share of ticks that were over 100 ms late. */
  readonly late: number;
}

interface Ramp {
  readonly first: Stint;
  readonly mostRooms: number;
  /** Whether it ran out of zoos before its ticks ran late. */
  readonly isCapped: boolean;
  readonly residentPerRoom: number;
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
  return { rooms: seats.length, bytesPerSecond: bytes / roomSeconds, cpuMsPerSecond: cpuMs / roomSeconds, late };
}

/** Adds rooms by a quarter at a time until more than one tick in a hundred is late, twice running. */
async function ramp(
  server: Served,
  from: number,
  upTo: number,
  seat: (index: number) => Promise<Seated>,
): Promise<Ramp> {
  const seats: Seated[] = [];
  const growTo = async (count: number): Promise<void> => {
    const indexes = Array.from({ length: count - seats.length }, (_, index) => seats.length + index);
    seats.push(...(await mapAtOnce(JOINS_AT_ONCE, indexes, seat)));
  };
  try {
    const idle = await server.usage({ collectsGarbage: true });
    await growTo(from);
    const first = await watchFor(WINDOW_MS.cost, server, seats);
    let [stint, mostRooms, resident] = [first, 0, 0];
    for (;;) {
      console.error(
        `  ${stint.rooms} rooms: ${rounded(stint.cpuMsPerSecond)} ms of CPU a second each, ${rounded(100 * stint.late)}% late`,
      );
      if (stint.late > 0.01) stint = await watchFor(WINDOW_MS.step, server, seats);
      if (stint.late > 0.01) break;
      [mostRooms, resident] = [seats.length, (await server.usage()).resident];
      if (mostRooms === upTo) break;
      await growTo(Math.min(upTo, Math.round(seats.length * GROWTH)));
      stint = await watchFor(WINDOW_MS.step, server, seats);
    }
    return { first, mostRooms, isCapped: mostRooms === upTo, residentPerRoom: (resident - idle.resident) / mostRooms };
  } finally {
    hangUp(seats);
    await server.stop();
  }
}

export async function measureWatching(databaseUrl: string, owners: readonly Owner[]): Promise<Figure[]> {
  const baseline = await servePlain();
  const plain = await ramp(baseline, 200, 5000, async () =>
    sitDown(baseline.url, await (await fetch(baseline.url)).text()),
  );
  const server = await serveGame(databaseUrl);
  const game = await ramp(server, 1000, owners.length, (index) => join(server.url, owners[index] as Owner));

  const against = (
    target: number,
    figure: string,
    measure: "bytesPerSecond" | "cpuMsPerSecond",
    unit: string,
  ): Figure => {
    const [theirs, ours] = [plain.first[measure], game.first[measure]];
    return atLeast(target, figure, theirs / ours, `${rounded(theirs)} and ${rounded(ours)} ${unit}`);
  };
  const zoos = `${game.isCapped ? "at least " : ""}${game.mostRooms} and ${plain.mostRooms}`;
  return [
    against(100, "Bytes to a player: times fewer than plain Colyseus", "bytesPerSecond", "B/s"),
    against(4, "CPU for a watched zoo: times less", "cpuMsPerSecond", "ms/s"),
    atLeast(4, "Watched zoos before ticks run late: times as many", game.mostRooms / plain.mostRooms, zoos),
    atMost(1, "Memory for each of them (MB)", game.residentPerRoom / 1e6, "resident"),
  ];
}
