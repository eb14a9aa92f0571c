import { setTimeout as sleep } from "node:timers/promises";
import { hangUp, join, mapAtOnce, sitDown } from "./clients.ts";
import { atLeast, atMost, type Figure, rounded } from "./figures.ts";
import { type Ramp, ramp } from "./ramp.ts";
import { type Served, serveGame, servePlain } from "./served.ts";
import type { Owner } from "./stage.ts";

const FIRST_ZOOS = 500;
/** The rate limits remember a zoo for this long. */
const FORGETTING_MS = 11_000;

async function rampPlain(): Promise<Ramp> {
  const server = await servePlain();
  try {
    return await ramp(server, 250, 5000, async () => sitDown(server.url, await (await fetch(server.url)).text()));
  } finally {
    await server.stop();
  }
}

/** Each zoo is opened by a player who joins and leaves. Gives the megabytes alive once the server has closed them all. */
async function liveAfterVisits(server: Served, owners: readonly Owner[]): Promise<number> {
  await mapAtOnce(8, owners, async (owner) => hangUp([await join(server.url, owner)]));
  await sleep(FORGETTING_MS);
  while ((await server.metrics())("open_zoos") > 0) await sleep(500);
  return (await server.usage({ collectsGarbage: true })).live / 1e6;
}

/** One server opens each zoo once: the first few in passing, the next ones all at the same time, and the rest in passing. */
export async function measureWatching(databaseUrl: string, owners: readonly Owner[]): Promise<Figure[]> {
  const plain = await rampPlain();
  const server = await serveGame(databaseUrl);
  try {
    const idle = await server.usage({ collectsGarbage: true });
    const early = await liveAfterVisits(server, owners.slice(0, FIRST_ZOOS));
    const others = owners.slice(FIRST_ZOOS);
    // The first few come again at the very end, since the others alone may be too few to meet the target.
    const watched = [...others, ...owners.slice(0, FIRST_ZOOS)];
    const game = await ramp(server, 1000, watched.length, (index) => join(server.url, watched[index] as Owner));
    const late = await liveAfterVisits(server, others.slice(game.roomsOpened));

    const turnover = `Memory after ${owners.length} zoos have come and gone, against ${FIRST_ZOOS}`;
    const residentPerZoo = (game.resident - idle.resident) / (game.fullest ?? game.first).rooms;
    return [
      ...compare(game, plain),
      atMost(1, "Memory for each of them (MB)", residentPerZoo / 1e6, "resident"),
      atMost(1.1, turnover, late / early, `${rounded(late)} and ${rounded(early)} MB, live`),
    ];
  } finally {
    await server.stop();
  }
}

function compare(game: Ramp, plain: Ramp): Figure[] {
  const timesLess = (
    target: number,
    figure: string,
    cost: "bytesPerSecond" | "cpuMsPerSecond",
    unit: string,
  ): Figure => {
    const [theirs, ours] = [plain.first[cost], game.first[cost]];
    return atLeast(target, figure, theirs / ours, `${rounded(theirs)} and ${rounded(ours)} ${unit}`);
  };
  const [zoos, rooms] = [game.fullest?.rooms ?? 0, plain.fullest?.rooms ?? Number.NaN];
  const counts = `${zoos} and ${rooms}, which tick ${rounded(plain.fullest?.ticksPerSecond ?? 0)} times a second`;
  return [
    timesLess(100, "Bytes to a player: times fewer than plain Colyseus", "bytesPerSecond", "B/s"),
    timesLess(4, "CPU for a watched zoo: times less", "cpuMsPerSecond", "ms/s"),
    atLeast(4, "Watched zoos before ticks run late: times as many", zoos / rooms, counts),
  ];
}
