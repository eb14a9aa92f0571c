import type { Findings } from "./findings.ts";
import type { Verdict } from "./targets.ts";

export function printFindings({ faults, counts, recoveries }: Findings): void {
  console.table({ ...faults, ...counts });
  const timesOf = (isJudged: boolean): string => {
    const seconds = recoveries.filter((recovery) => recovery.isJudged === isJudged).map(({ seconds }) => seconds);
    if (seconds.length === 0) return "none";
    return `${Math.min(...seconds).toFixed(1)} to ${Math.max(...seconds).toFixed(1)} s in ${seconds.length}`;
  };
  console.log(`From a kill until every zoo answered: ${timesOf(true)}.`);
  console.log(`Amid other outages, or with no second process: ${timesOf(false)}.`);
}

export function printFigures(figures: readonly Verdict[]): void {
  console.table(figures, ["figure", "result", "target", "holds"]);
  for (const { figure, examples = [] } of figures) for (const example of examples) console.log(`${figure}: ${example}`);
}
