import { call, hangUp, join } from "./clients.ts";
import { atMost, type Figure, median, rounded } from "./figures.ts";
import { type Served, serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";

const ROUNDS = 120;
const WARM_UP_ROUNDS = 30;
/** Those nearest to the middle, round which both maps are equally full. */
const VIEWERS = 30;
const VIEWPORT = { width: 2400, height: 1600 };
const SEARCHES = ["sort=newest", "sort=cheapest", "sort=nearest", "species=lion&sort=cheapest", "max_distance=1500"];
/** So that both worlds fill a page, even of one species in 75. */
const PAGE = 8;

export interface MapWorld {
  readonly databaseUrl: string;
  readonly owners: readonly Owner[];
}

type Cost = { readonly ms: number; readonly bytes: number };
type Visit = Readonly<Record<string, Cost>>;

async function costOf(work: () => Promise<number>): Promise<Cost> {
  const start = performance.now();
  const bytes = await work();
  return { ms: performance.now() - start, bytes };
}

async function visit({ url }: Served, owner: Owner, round: number): Promise<Visit> {
  const start = performance.now();
  const seat = await join(url, owner, { room: "world" });
  const costs: Record<string, Cost> = { Joining: { ms: performance.now() - start, bytes: seat.bytes } };
  costs.Panning = await costOf(async () => {
    const before = seat.bytes;
    await seat.room.request("look", { x: 900 * Math.cos(round), y: 900 * Math.sin(round), ...VIEWPORT });
    return seat.bytes - before;
  });
  hangUp([seat]);
  for (const search of SEARCHES) {
    costs[search] = await costOf(async () => (await call(url, `/api/offers?${search}&limit=${PAGE}`, owner)).length);
  }
  return costs;
}

/** The two take turns. Of the searches, the one that grows most is judged. */
export async function measureMap(small: MapWorld, large: MapWorld): Promise<Figure[]> {
  const sides = await Promise.all(
    [small, large].map(async ({ databaseUrl, owners }) => ({
      owners,
      server: await serveGame(databaseUrl),
      visits: [] as Visit[],
    })),
  );
  try {
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      for (const { server, owners, visits } of sides)
        visits.push(await visit(server, owners[round % VIEWERS] as Owner, round));
    }
  } finally {
    await Promise.all(sides.map(({ server }) => server.stop()));
  }

  const compare = (what: string, measure: keyof Cost): Figure => {
    const [few = 0, many = 0] = sides.map(({ visits }) =>
      median(visits.slice(WARM_UP_ROUNDS).map((one) => one[what]?.[measure] ?? 0)),
    );
    const isSearch = SEARCHES.includes(what);
    const from = `${rounded(many)} and ${rounded(few)} ${measure}${isSearch ? `, ${what}` : ""}`;
    return atMost(
      1.5,
      `${isSearch ? "Searching" : what} 10,000 zoos against 1,000: ${measure === "ms" ? "time" : measure}`,
      many / few,
      from,
    );
  };
  return [["Joining"], ["Panning"], SEARCHES].flatMap((kinds) =>
    (["ms", "bytes"] as const).flatMap((measure) =>
      kinds
        .map((what) => compare(what, measure))
        .sort((a, b) => b.result - a.result)
        .slice(0, 1),
    ),
  );
}
