import { setTimeout as sleep } from "node:timers/promises";
import { type Arena, openArena } from "./arena.ts";
import { Caller } from "./caller.ts";
import { LIMITS, type Limit, stageForLimits } from "./limits.ts";
import { Player } from "./player.ts";
import { PRESSURES, type Pressure } from "./pressures.ts";
import { signUp } from "./raw-clients.ts";

const QUICK_MS = 100;
/** Limits on time are checked once a second, and pings go every 3. */
const TIMER_SLACK_MS = 4000;
/** One round of the slowest limit. */
const SPELL_MS = 10_000;
const BYSTANDER_PAUSE_MS = 25;
const MOST = { slowdown: 2, growthPercent: 10 };

interface RefusalFigure {
  readonly limit: string;
  readonly outcome: string;
  readonly ms: number;
  readonly at_most_ms: number;
  readonly holds: boolean;
}

interface PressureFigure {
  readonly pressure: string;
  /** Of another player's command, against its median on the quiet server. */
  readonly slowdown: number;
  readonly median_ms: number;
  readonly p99_ms: number;
  readonly server_cpu_percent: number;
  readonly megabytes: number;
  /** Of resident memory, over a second spell of the same pressure. */
  readonly growth_percent: number;
  readonly holds: boolean;
}

const rounded = (figure: number): number => Number(figure.toFixed(1));

export async function measureLimits(
  clusterUrl: string,
): Promise<{ refusals: RefusalFigure[]; pressures: PressureFigure[] }> {
  const template = await stageForLimits(clusterUrl);
  const inArena = async <Result>(use: (arena: Arena) => Promise<Result>, TRUST_PROXY = "1"): Promise<Result> => {
    const arena = await openArena(template, { TRUST_PROXY });
    return use(arena).finally(arena.close);
  };

  const refusals: RefusalFigure[] = [];
  await inArena(async (arena) => {
    for (const limit of LIMITS) if (!limit.seconds && !limit.isDirect) refusals.push(await timeRefusal(limit, arena));
    refusals.push(
      ...(await Promise.all(LIMITS.filter(({ seconds }) => seconds).map((limit) => timeRefusal(limit, arena)))),
    );
  });
  for (const limit of LIMITS)
    if (limit.isDirect) refusals.push(await inArena((arena) => timeRefusal(limit, arena), "0"));
  return { refusals, pressures: await inArena(measurePressures) };
}

async function timeRefusal(
  { limit, outcome: expected, seconds, approach }: Limit,
  arena: Arena,
): Promise<RefusalFigure> {
  const exceed = await approach(arena);
  const at_most_ms = seconds ? seconds * 1000 + TIMER_SLACK_MS : QUICK_MS;
  const startedAt = performance.now();
  const outcome = String(await Promise.race([exceed(), sleep(at_most_ms + SPELL_MS, "no answer", { ref: false })]));
  const ms = rounded(performance.now() - startedAt);
  return { limit, outcome, ms, at_most_ms, holds: outcome === expected && ms <= at_most_ms };
}

async function measurePressures(arena: Arena): Promise<PressureFigure[]> {
  const bystander = new Player(arena.caller, await signUp(arena.caller));
  // So that the code is compiled before anything is timed.
  await spellOf(bystander);
  const figures: PressureFigure[] = [];
  const none: Pressure = async () => {};
  for (const [pressure, press] of Object.entries({ None: none, ...PRESSURES })) {
    const [caller, stop] = [new Caller(arena.caller.url), new AbortController()];
    const pressing = press(caller, stop.signal);
    const start = await arena.usage();
    const first = await spellOf(bystander);
    const middle = await arena.usage();
    const times = [...first, ...(await spellOf(bystander))].sort((a, b) => a - b);
    const end = await arena.usage();
    stop.abort();
    await pressing;
    caller.close();

    const [median = 0, p99 = 0] = [0.5, 0.99].map((share) => times[Math.floor(times.length * share)]);
    const slowdown = rounded(median / (figures[0]?.median_ms ?? median));
    const growth_percent = rounded(100 * (end.megabytes / middle.megabytes - 1));
    figures.push({
      pressure,
      slowdown,
      median_ms: rounded(median),
      p99_ms: rounded(p99),
      server_cpu_percent: rounded((100_000 * (end.cpuSeconds - start.cpuSeconds)) / (2 * SPELL_MS)),
      megabytes: Math.round(end.megabytes),
      growth_percent,
      holds: slowdown <= MOST.slowdown && growth_percent <= MOST.growthPercent,
    });
  }
  return figures;
}

/** The time that each of its commands took. One that is refused ends the run. */
async function spellOf(bystander: Player): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + SPELL_MS; performance.now() < end; await sleep(BYSTANDER_PAUSE_MS)) {
    const startedAt = performance.now();
    await bystander.order({ type: "dismiss_report" });
    times.push(performance.now() - startedAt);
  }
  return times;
}
