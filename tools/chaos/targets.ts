import type { KindName } from "../../server/src/market/deals/kind.ts";
import { dealKindsOf } from "./deals.ts";
import { BREACH_NAMES, BREACHES, type Findings, totalOf } from "./findings.ts";
import type { Plan, SetUp } from "./plan.ts";
import { faultKindsOf } from "./schedule.ts";

const LONGEST_RECOVERY_SECONDS = 15;
export const LONGEST_RUN_SECONDS = 600;
const EXAMPLES_SHOWN = 3;

const DEALS: Readonly<Record<KindName, string>> = {
  offer: "Offers bought",
  wanted: "Wanted orders filled",
  contract: "Contracts filled",
  reserve: "Animals sent to the reserve",
  proposal: "Proposals accepted",
  stud: "Studs hired",
  auction: "Auctions won",
};

export interface Verdict {
  readonly figure: string;
  readonly result: number;
  readonly target: string;
  readonly holds: boolean;
  readonly examples?: readonly string[];
}

export interface Targets extends Pick<Plan, "deals" | "faults"> {
  /** All the kinds of deal and of fault that these have must be met. */
  readonly setUps: readonly SetUp[];
  readonly dealsOfEachKind: number;
  readonly timesRecovery: boolean;
}

export function targetsOf({ deals, faults, setUp, isShort }: Plan): Targets {
  // A short run's one kill overlaps its other outages.
  return { deals, faults, setUps: [setUp], dealsOfEachKind: 1, timesRecovery: !isShort && setUp !== "embedded" };
}

export function judge(targets: Targets, findings: Findings): Verdict[] {
  const { deals, faults, counts } = findings;
  const dealKinds = new Set(targets.setUps.flatMap((setUp) => dealKindsOf({ setUp })));
  const faultKinds = new Set(targets.setUps.flatMap((setUp) => faultKindsOf({ setUp })));
  const timed = findings.recoveries.filter(({ isJudged }) => isJudged).map(({ seconds }) => seconds);
  const slowest = timed.length > 0 ? Math.max(...timed) : Number.NaN;
  return [
    atLeast("Deals", totalOf(deals), targets.deals),
    ...[...dealKinds].map((kind) => atLeast(DEALS[kind], deals[kind] ?? 0, targets.dealsOfEachKind)),
    atLeast("Deals with a bot", counts.deals_with_bots ?? 0, 1),
    atLeast("Faults", totalOf(faults), targets.faults),
    atLeast("Kinds of fault", [...faultKinds].filter((kind) => faults[kind]).length, faultKinds.size),
    ...(targets.setUps.includes("upgrade")
      ? [atLeast("Commands stored before an upgrade and answered after it", counts.stored_before_upgrade ?? 0, 1)]
      : []),
    ...judgeBreaches(findings),
    ...(targets.timesRecovery
      ? [atMost("Seconds until a killed process's zoos answer", slowest, LONGEST_RECOVERY_SECONDS)]
      : []),
  ];
}

export function judgeBreaches({ breaches }: Findings): Verdict[] {
  return BREACH_NAMES.map((name) => noneOf(BREACHES[name], breaches[name]));
}

export function noneOf(figure: string, found: readonly string[]): Verdict {
  return { ...atMost(figure, found.length, 0), examples: found.slice(0, EXAMPLES_SHOWN) };
}

export function atLeast(figure: string, result: number, least: number): Verdict {
  return { figure, result, target: `at least ${least}`, holds: result >= least };
}

export function atMost(figure: string, result: number, most: number): Verdict {
  return { figure, result: Number(result.toFixed(1)), target: `at most ${most}`, holds: result <= most };
}
