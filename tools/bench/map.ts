import { hangUp, join } from "./clients.ts";
import type { Figure } from "./figures.ts";
import type { Served } from "./served.ts";
import type { Owner } from "./stage.ts";
import { type Cost, costOf, costOfReading, type StagedWorld, type Visit, visitBoth } from "./two-worlds.ts";

const VIEWPORT = { width: 2400, height: 1600 };
const SEARCHES = ["sort=newest", "sort=cheapest", "sort=nearest", "species=lion&sort=cheapest", "max_distance=1500"];
/** So that both worlds fill a page, even of one species in 75. */
const PAGE = 8;

async function visit(server: Served, owner: Owner, round: number): Promise<Visit> {
  const start = performance.now();
  const seat = await join(server.url, owner, { room: "world" });
  const costs: Record<string, Cost> = { Joining: { ms: performance.now() - start, bytes: seat.bytes } };
  costs.Panning = await costOf(async () => {
    const before = seat.bytes;
    await seat.room.request("look", { x: 900 * Math.cos(round), y: 900 * Math.sin(round), ...VIEWPORT });
    return seat.bytes - before;
  });
  hangUp([seat]);
  for (const search of SEARCHES)
    costs[search] = await costOfReading(server, owner, `/api/offers?${search}&limit=${PAGE}`);
  return costs;
}

export async function measureMap(small: StagedWorld, large: StagedWorld): Promise<Figure[]> {
  const judge = await visitBoth(small, large, visit);
  return Object.entries({ Joining: ["Joining"], Panning: ["Panning"], Searching: SEARCHES }).flatMap(
    ([title, parts]) => [...judge(title, parts, "ms"), ...judge(title, parts, "bytes")],
  );
}
