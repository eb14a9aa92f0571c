import { inspect } from "node:util";

const VERDICTS = ["accepted", "refused_by_rule", "refused_as_invalid", "rate_limited"] as const;
export type Verdict = (typeof VERDICTS)[number];
export type Counts = Record<Verdict, number>;

export interface Fault {
  readonly target: string;
  readonly problem: string;
  readonly input: string;
}

const MOST_FAULTS_KEPT = 50;

/** What became of the inputs, by route, message or file reader. */
export class Tally {
  readonly targets: Record<string, Counts> = {};
  readonly faults: Fault[] = [];
  inputs = 0;
  /** Ends the run early, with what it has found. */
  isInterrupted = false;
  /** Of processor time. */
  serverSeconds = 0;

  /** So that a target which no input reached shows as such. */
  expect(target: string): Counts {
    this.targets[target] ??= noCounts();
    return this.targets[target];
  }

  count(target: string, verdict: Verdict): void {
    this.expect(target)[verdict]++;
    this.inputs++;
  }

  fault(target: string, problem: string, input?: unknown): void {
    const shown = inspect(input, { depth: 4, maxStringLength: 400, breakLength: Number.POSITIVE_INFINITY });
    if (this.faults.length < MOST_FAULTS_KEPT) this.faults.push({ target, problem, input: shown.slice(0, 2000) });
  }

  /** By the first word of the targets' names. */
  totals(): Record<string, Counts> {
    const totals: Record<string, Counts> = {};
    for (const [target, counts] of Object.entries(this.targets)) {
      const group = target.split(" ")[0] ?? "";
      totals[group] ??= noCounts();
      for (const verdict of VERDICTS) totals[group][verdict] += counts[verdict];
    }
    return totals;
  }
}

function noCounts(): Counts {
  return { accepted: 0, refused_by_rule: 0, refused_as_invalid: 0, rate_limited: 0 };
}
