import type { Plan } from "./plan.ts";
import type { Findings } from "./run.ts";
import { FAULT_KINDS } from "./schedule.ts";

const LONGEST_RECOVERY_SECONDS = 15;
const LONGEST_RUN_SECONDS = 600;
const EXAMPLES_SHOWN = 3;

const BREACHES: Readonly<Record<keyof Findings["breaches"], string>> = {
  lost: "Acknowledged commands that did not happen",
  repeated: "Effects beyond the one acknowledged",
  refusedYetDone: "Effects of refused commands",
  misawarded: "Auctions that ended against their bids",
  contradictions: "Commands with two different verdicts",
  unanswered: "Commands left without a verdict",
  violations: "Violations in any audit",
  disagreements: "Clients that end unequal to the server",
  serverErrors: "Commands answered with a 500",
  crashes: "Processes that ended by themselves",
};

export interface Verdict {
  readonly figure: string;
  readonly result: number;
  readonly target: string;
  readonly holds: boolean;
  readonly examples?: readonly string[];
}

export function judge(plan: Plan, { counts, faults, recoveries, breaches }: Findings, seconds: number): Verdict[] {
  const struck = Object.values(faults);
  const timed = recoveries.filter(({ isAlone }) => isAlone).map((recovery) => recovery.seconds);
  const slowest = timed.length > 0 ? Math.max(...timed) : Number.NaN;
  return [
    atLeast("Trades", counts.trades, plan.trades),
    atLeast("Trades with a bot", counts.bot_trades, 1),
    atLeast("Contracts filled", counts.contracts, 1),
    atLeast("Animals sent to the reserve", counts.returns, 1),
    atLeast("Proposals accepted", counts.proposals, 1),
    atLeast("Studs hired", counts.studs, 1),
    atLeast("Auctions won", counts.auctions, 1),
    atLeast(
      "Faults",
      struck.reduce((sum, count) => sum + count),
      plan.faults,
    ),
    atLeast("Kinds of fault", struck.filter((count) => count > 0).length, FAULT_KINDS.length),
    ...Object.entries(BREACHES).map(([name, figure]) => noneOf(figure, breaches[name as keyof typeof BREACHES])),
    // A short run's one kill overlaps its other outages.
    ...(plan.isShort
      ? []
      : [atMost("Seconds until a killed process's zoos answer", slowest, LONGEST_RECOVERY_SECONDS)]),
    atMost("Seconds for the whole run", seconds, LONGEST_RUN_SECONDS),
  ];
}

export function noneOf(figure: string, found: readonly string[]): Verdict {
  return { ...atMost(figure, found.length, 0), examples: found.slice(0, EXAMPLES_SHOWN) };
}

export function atLeast(figure: string, result: number, least: number): Verdict {
  return { figure, result, target: `at least ${least}`, holds: result >= least };
}

function atMost(figure: string, result: number, most: number): Verdict {
  return { figure, result: Number(result.toFixed(1)), target: `at most ${most}`, holds: result <= most };
}
