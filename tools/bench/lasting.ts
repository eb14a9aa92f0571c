import { TICKS_PER_REAL_DAY } from "@builazoo/shared/rules/time";
import { PANELS } from "../../server/src/admin/panels/panels.ts";
import { type Database, onlyRow } from "../../server/src/db/database.ts";
import { openForReading } from "../../server/src/db/open.ts";
import { sumHistory } from "../../server/src/ledger/summing.ts";
import { atMost, type Figure, measured, median, rounded } from "./figures.ts";
import { TICKS_PER_MONTH, writeHistory, writePresent } from "./large-history.ts";
import { stage, teardown } from "./worlds.ts";

// The same zoos and living animals, with one month of history and with three years of it.

const [ZOOS, ANIMALS_EACH] = [1000, 20];
const MONTHS = 36;
/** The last hour is left out of the totals, though a running game leaves only a minute. */
const UNSUMMED_TICKS = TICKS_PER_REAL_DAY / 24;
const RUNS = { panel: 15, audit: 3 };
const MOST_GROWTH = 1.5;
const SLOWEST_MS = 1000;

const TRAILS = [
  { id: "an animal's events", column: "animal_id", view: "trades" },
  { id: "a bot's events", column: "zoo_id", view: "bot_decisions" },
].map(({ id, column, view }) => ({
  id,
  sql: `select * from dashboard.animal_events where ${column} = (select ${column} from dashboard.${view} limit 1)`,
}));

interface Timing {
  readonly id: string;
  readonly young: number;
  readonly old: number;
}

export async function measureLasting(): Promise<Figure[]> {
  const [young, old] = [await worldAged(1), await worldAged(MONTHS)];
  const timeBoth = async (id: string, query: string, runs: number): Promise<Timing> => {
    const times = { young: [] as number[], old: [] as number[] };
    for (let run = 0; run < runs; run++) {
      times.young.push(await timeAsRole(young.db, query));
      times.old.push(await timeAsRole(old.db, query));
    }
    return { id, young: median(times.young), old: median(times.old) };
  };
  const timeEach = async (queries: readonly { id: string; sql: string }[], runs: number): Promise<Timing[]> => {
    const timings: Timing[] = [];
    for (const { id, sql } of queries) timings.push(await timeBoth(id, sql, runs));
    return timings.sort((a, b) => b.old - a.old);
  };

  const panels = await timeEach(PANELS, RUNS.panel);
  const [slowest] = panels as [Timing];
  const byGrowth = panels.toSorted((a, b) => b.old / b.young - a.old / a.young) as [Timing];
  const sumOf = (age: "young" | "old"): number => panels.reduce((sum, panel) => sum + panel[age], 0);
  const [trail] = (await timeEach(TRAILS, RUNS.audit)) as [Timing];
  const ordinary = await timeBoth("", "table dashboard.current_violations", RUNS.audit);
  const full = await timeBoth("", "table dashboard.violations", 1);
  const { entries } = onlyRow((await old.db.sql.execute("select 2 * count(*) as entries from transfers")).rows);
  const hour = { id: "", young: await timeSumming(young.db), old: await timeSumming(old.db) };

  return [
    growthOf("the panel that grows most", byGrowth[0]),
    growthOf("the slowest panel", slowest),
    growthOf(`all ${panels.length} panels`, { id: "", young: sumOf("young"), old: sumOf("old") }),
    growthOf("the audit", ordinary),
    measured("Third year against first month: summing an hour", hour.old / hour.young, timesOf(hour)),
    measured("Third year against first month: the full audit", full.old / full.young, timesOf(full)),
    atMost(SLOWEST_MS, `The slowest panel with ${entries} ledger entries, ms`, slowest.old, slowest.id),
    atMost(SLOWEST_MS, "The slower trail there, ms", trail.old, trail.id),
    measured("Summing three years at once, as after an upgrade, s", old.firstSumMs / 1000, ""),
  ];
}

async function worldAged(months: number): Promise<{ db: Database; firstSumMs: number }> {
  const { databaseUrl } = await stage(ANIMALS_EACH, [{ count: ZOOS, offers: 1, isVaried: true }]);
  // Free of the game's time limits, which filling the tables would pass.
  const db = await openForReading({ DATABASE_URL: databaseUrl, DATA_DIR: "" });
  teardown.add(() => db.close());
  const age = months * TICKS_PER_MONTH;
  await db.transaction(async (tx) => {
    await writePresent(tx, age);
    await writeHistory(tx, 0, age - UNSUMMED_TICKS);
  });
  // Postgres does this by itself in time.
  await db.sql.execute("analyze");
  const firstSumMs = await timeSumming(db);
  await db.transaction((tx) => writeHistory(tx, age - UNSUMMED_TICKS, age));
  await db.sql.execute("vacuum analyze");
  return { db, firstSumMs };
}

async function timeSumming(db: Database): Promise<number> {
  const start = performance.now();
  const summing = await db.withConnection(sumHistory);
  if (summing.outcome !== "summed") throw new Error(`Nothing was summed: ${JSON.stringify(summing).slice(0, 500)}`);
  return performance.now() - start;
}

/** With the settings of the admin page's connections. */
function timeAsRole(db: Database, query: string): Promise<number> {
  return db.transaction(async (tx) => {
    await tx.execute(`set local role builazoo_dashboard; set local jit = off; set local work_mem = '16MB';
      set local max_parallel_workers_per_gather = 0`);
    const start = performance.now();
    const { rows } = await tx.execute(query);
    const isAboutFaults = /violations|letters_set_aside/.test(query);
    if (rows.length > 0 === isAboutFaults) throw new Error(`${rows.length} rows for: ${query}`);
    return performance.now() - start;
  });
}

function growthOf(what: string, timing: Timing): Figure {
  return atMost(MOST_GROWTH, `Third year against first month: ${what}`, timing.old / timing.young, timesOf(timing));
}

function timesOf({ id, young, old }: Timing): string {
  return `${rounded(old)} and ${rounded(young)} ms${id && `, ${id}`}`;
}
