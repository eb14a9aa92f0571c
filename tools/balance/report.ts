import type { Survey } from "./survey.ts";
import { legendaryPercent, medianPrice, type Verdict } from "./targets.ts";

export function describeSurvey(survey: Survey, days: number): string {
  const { day, medianPurse, sales, bankrupt } = survey;
  const figures = [
    `median purse ${medianPurse}`,
    sales.length === 0 ? "no sales" : `${sales.length} sales at a median of ${medianPrice([survey])}`,
    `${legendaryPercent(survey).toFixed(1)}% legendaries`,
    `${bankrupt} bots bankrupt`,
  ];
  return `Day ${day}/${days}: ${figures.join(", ")}`;
}

export function describeVerdict({ figure, result, target, holds }: Verdict): string {
  return `${figure}: ${result}, ${holds ? "meets" : "MISSES"} ${target}`;
}

/** A row for each figure and a column for each seed. A target that depends on the seed is given for each. */
export function compareSeeds(bySeed: ReadonlyMap<string, readonly Verdict[]>): Record<string, string | number>[] {
  const cells = [...bySeed].flatMap(([seed, verdicts]) => verdicts.map((verdict) => ({ seed, ...verdict })));
  return [...new Set(cells.map(({ figure }) => figure))].map((figure) => {
    const row = cells.filter((cell) => cell.figure === figure);
    const targets = row.map(({ target }) => target);
    const target = new Set(targets).size === 1 ? targets[0] : targets.join(" / ");
    const results = row.map(({ seed, result, holds }) => [`seed ${seed}`, holds ? result : `${result} MISSED`]);
    return { figure, target, ...Object.fromEntries(results) };
  });
}
