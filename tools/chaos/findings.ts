import { z } from "zod";

export const BREACHES = {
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
} as const;
export type Breach = keyof typeof BREACHES;
export const BREACH_NAMES = Object.keys(BREACHES) as Breach[];

const Tally = z.record(z.string(), z.int());
type Tally = z.infer<typeof Tally>;

/** What a run found, or several runs together. */
export const Findings = z.object({
  /** Both by kind. */
  deals: Tally,
  faults: Tally,
  counts: Tally,
  /** From each kill until every player's zoo had answered. The target is for those of a process that has a peer, with no other outage. */
  recoveries: z.array(z.object({ seconds: z.number(), isJudged: z.boolean() })),
  /** How often the game logged each warning and error. */
  logged: Tally,
  breaches: z.record(z.enum(BREACH_NAMES), z.array(z.string())),
});
export type Findings = z.infer<typeof Findings>;

export function totalOf(tally: Readonly<Partial<Tally>>): number {
  return Object.values(tally).reduce((sum: number, count = 0) => sum + count, 0);
}

export function addUp(runs: readonly Findings[]): Findings {
  const sum = (part: "deals" | "faults" | "counts" | "logged"): Tally => {
    const sums: Tally = {};
    for (const [name, count] of runs.flatMap((run) => Object.entries(run[part])))
      sums[name] = (sums[name] ?? 0) + count;
    return sums;
  };
  return Findings.parse({
    ...{ deals: sum("deals"), faults: sum("faults"), counts: sum("counts"), logged: sum("logged") },
    recoveries: runs.flatMap(({ recoveries }) => recoveries),
    breaches: Object.fromEntries(BREACH_NAMES.map((name) => [name, runs.flatMap(({ breaches }) => breaches[name])])),
  });
}
