import { setTimeout as sleep } from "node:timers/promises";
import type { Teardown } from "../../../server/src/host/teardown.ts";
import { addUp, type Findings, totalOf } from "../findings.ts";
import { SET_UPS, type SetUp } from "../plan.ts";
import { judge, judgeBreaches, noneOf, type Verdict } from "../targets.ts";
import { SeedRecord, type SeedResult } from "./record.ts";
import { SeedProcess } from "./seed-process.ts";

export const LONG = { deals: 100_000, faults: 1000, sideBySide: 2 };

/** By seed, from 1, over and over. */
const ROTA: readonly SetUp[] = ["postgres", "upgrade", "embedded", "postgres", "postgres", "postgres", "postgres"];
/** The rarest kind of deal must have this share. */
const SHARE_OF_EACH_KIND = 1 / 400;
/** No seed is begun past this share of the way, or of the time: setting it up would cost more than it adds. */
const LAST_START = 0.94;
/** A fault of the harness or the machine would otherwise use up seeds for ever. */
const MOST_FAILURES = 3;
const LOOK_PAUSE_MS = 500;

export interface LongPlan {
  readonly file: string;
  readonly release: string;
  readonly firstSeed: number;
  readonly deals: number;
  readonly faults: number;
  readonly sideBySide: number;
  readonly minutes: number | undefined;
}

/** Runs seeds side by side, so that one deals while another waits out a fault, until the record has had enough. */
export async function runLong(
  plan: LongPlan,
  teardown: Teardown,
  say: (line: string) => void,
): Promise<{ findings: Findings; figures: Verdict[] }> {
  const record = new SeedRecord(plan.file);
  const seeds = record.seedsFrom(plan.firstSeed);
  const running = new Set<SeedProcess>();
  let [failures, isAbandoned] = [0, false];
  teardown.add(() => {
    isAbandoned = true;
    return Promise.all([...running].map((seed) => seed.abandon()));
  });

  function begin(number: number): void {
    const seed = new SeedProcess(number, ROTA[(number - 1) % ROTA.length] as SetUp, plan.release);
    running.add(seed);
    void seed.result.then((result) => {
      running.delete(seed);
      if (isAbandoned) return;
      record.add(result);
      if (!result.findings) failures++;
      say(`${describe(result)} In all: ${soFar("deals")} deals, ${soFar("faults")} faults.`);
    });
  }
  const soFar = (part: "deals" | "faults"): number =>
    record.findings.reduce((sum, findings) => sum + totalOf(findings[part]), 0) +
    [...running].reduce((sum, { progress }) => sum + progress[part], 0);

  for (; ; await sleep(LOOK_PAUSE_MS)) {
    const way = Math.min(soFar("deals") / plan.deals, soFar("faults") / plan.faults);
    const time = plan.minutes ? process.uptime() / 60 / plan.minutes : 0;
    const share = failures >= MOST_FAILURES || isAbandoned ? 1 : Math.max(way, time);
    if (share >= 1) for (const seed of running) seed.endStorm();
    while (share < 1 && running.size < (share < LAST_START ? plan.sideBySide : 1)) begin(seeds.next().value);
    if (running.size === 0) return judgeRecord(plan, record.results);
  }
}

export function judgeRecord(
  { deals, faults }: Pick<LongPlan, "deals" | "faults">,
  results: readonly SeedResult[],
): { findings: Findings; figures: Verdict[] } {
  const findings = addUp(results.flatMap((result) => result.findings ?? []));
  for (const setUp of SET_UPS) {
    const seeds = results.filter((result) => result.setUp === setUp);
    const sum = addUp(seeds.flatMap((result) => result.findings ?? []));
    findings.counts[`${setUp}_seeds`] = seeds.length;
    findings.counts[`${setUp}_deals`] = totalOf(sum.deals);
    findings.counts[`${setUp}_faults`] = totalOf(sum.faults);
  }
  const dealsOfEachKind = Math.ceil(deals * SHARE_OF_EACH_KIND);
  const unfinished = results.filter((result) => !result.findings).map(describe);
  const figures = judge({ deals, faults, setUps: SET_UPS, dealsOfEachKind, timesRecovery: true }, findings);
  return { findings, figures: [...figures, noneOf("Seeds that did not reach their checks", unfinished)] };
}

function describe({ seed, setUp, seconds, findings, failure }: SeedResult): string {
  const heading = `Seed ${seed} (${setUp}, ${seconds} s)`;
  if (!findings) return `${heading} failed: ${failure}`;
  const broken = judgeBreaches(findings).filter(({ holds }) => !holds);
  const verdict = broken.map(({ figure, result }) => `${figure}: ${result}.`).join(" ") || "Nothing lost or doubled.";
  return `${heading}: ${totalOf(findings.deals)} deals, ${totalOf(findings.faults)} faults. ${verdict}`;
}
