import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { and, eq, lt, sql } from "drizzle-orm";
import { zoos } from "../../server/src/db/schema.ts";
import { BYSTANDERS, slowingOf, timeBystanders } from "./bystanders.ts";
import { atMost, type Figure, median, rounded } from "./figures.ts";
import { type Served, serveGame } from "./served.ts";
import { OPENING_TICK } from "./stage.ts";
import { stage, teardown } from "./worlds.ts";

const BOTS = 500;
const STARTS = 3;

/** A world of bots is started as after a restart, and as after a week off. */
export async function measureLongStop(): Promise<Figure[]> {
  const { db, databaseUrl, owners } = await stage(50, [{ count: BYSTANDERS }]);
  let server: Served | undefined;
  teardown.add(() => server?.stop());

  /** From the launch of the process until its port is open. */
  async function restartAfter(days: number): Promise<{ url: string; milliseconds: number }> {
    await server?.stop();
    await db.sql.update(zoos).set({ leaseHolder: null, leaseUntil: null });
    await db.sql.execute(sql`update world set origin_at = origin_at - make_interval(days => ${days})`);
    const start = performance.now();
    server = await serveGame(databaseUrl, undefined, { BOTS: String(BOTS) });
    return { url: server.url, milliseconds: performance.now() - start };
  }

  async function timeStarts(days: number): Promise<{ start: number; commands: number[] }> {
    const starts = [];
    for (let count = 0; count < STARTS; count++) starts.push(await restartAfter(days));
    const commands = await timeBystanders(starts.at(-1)?.url ?? "", owners);
    return { start: median(starts.map(({ milliseconds }) => milliseconds)), commands };
  }

  // The first start founds the bots.
  await restartAfter(0);
  await db.sql.execute(sql`vacuum analyze`);
  const ordinary = await timeStarts(0);
  const late = await timeStarts(7);
  const behind = await db.sql.$count(
    zoos,
    and(eq(zoos.isBot, true), lt(zoos.storedTick, OPENING_TICK + TICKS_PER_DAY)),
  );
  if (behind === 0 || behind === BOTS) throw new Error(`${behind} bots were behind after the commands were timed`);
  return [
    atMost(
      3,
      `Start after a week off with ${BOTS} bots, against an ordinary one`,
      late.start / ordinary.start,
      `${rounded(late.start)} and ${rounded(ordinary.start)} ms`,
    ),
    slowingOf(`${BOTS - behind} bots catch up`, late.commands, ordinary.commands),
  ];
}
