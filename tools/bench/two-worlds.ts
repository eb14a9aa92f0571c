import { call } from "./clients.ts";
import { atMost, type Figure, median, rounded } from "./figures.ts";
import { type Served, serveGame } from "./served.ts";
import type { Owner } from "./stage.ts";

// The same requests, to a world of 1,000 zoos and to one of 10,000.

const USUAL_ROUNDS = { warmUp: 30, timed: 120 };
/** Those nearest to the middle, round which both maps are equally full. */
const VIEWERS = 30;

export interface StagedWorld {
  readonly databaseUrl: string;
  readonly owners: readonly Owner[];
}

export type Cost = { readonly ms: number; readonly bytes: number };
export type Visit = Readonly<Record<string, Cost>>;
type Visitor = (server: Served, owner: Owner, round: number, viewers: readonly Owner[]) => Promise<Visit>;
/** Of these parts of a visit, the one that grows most is judged. */
type Judge = (title: string, parts: readonly string[], measure: keyof Cost) => Figure[];

export async function costOf(work: () => Promise<number>): Promise<Cost> {
  const start = performance.now();
  const bytes = await work();
  return { ms: performance.now() - start, bytes };
}

export function costOfReading({ url }: Served, owner: Owner, path: string): Promise<Cost> {
  return costOf(async () => (await call(url, path, owner)).length);
}

/** The two take turns. */
export async function visitBoth(
  small: StagedWorld,
  large: StagedWorld,
  visit: Visitor,
  rounds = USUAL_ROUNDS,
): Promise<Judge> {
  const sides = await Promise.all(
    [small, large].map(async ({ databaseUrl, owners }) => ({
      owners,
      server: await serveGame(databaseUrl),
      visits: [] as Visit[],
    })),
  );
  try {
    for (let round = 0; round < rounds.warmUp + rounds.timed; round++) {
      for (const { server, owners, visits } of sides)
        visits.push(await visit(server, owners[round % VIEWERS] as Owner, round, owners.slice(0, VIEWERS)));
    }
  } finally {
    await Promise.all(sides.map(({ server }) => server.stop()));
  }

  return (title, parts, measure) => {
    const figures = parts.map((part) => {
      const [few = 0, many = 0] = sides.map(({ visits }) =>
        median(visits.slice(rounds.warmUp).map((one) => one[part]?.[measure] ?? 0)),
      );
      const from = `${rounded(many)} and ${rounded(few)} ${measure}${parts.length > 1 ? `, ${part}` : ""}`;
      return atMost(
        1.5,
        `${title} 10,000 zoos against 1,000: ${measure === "ms" ? "time" : measure}`,
        many / few,
        from,
      );
    });
    return figures.sort((a, b) => b.result - a.result).slice(0, 1);
  };
}
