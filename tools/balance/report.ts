import { median } from "@builazoo/shared/rules/market/prices";
import { legendaryPercent } from "./measures/figures.ts";
import type { Survey } from "./measures/survey.ts";
import type { Verdict } from "./targets.ts";

export function describeSurvey(survey: Survey, days: number): string {
  const { day, medianPurse, sales, speciesAlive, bankrupt } = survey;
  const figures = [
    `median purse ${medianPurse.players} for players and ${medianPurse.bots} for bots`,
    sales.length === 0 ? "no sales" : `${sales.length} sales at a median of ${median(sales.map(({ price }) => price))}`,
    `${speciesAlive} species`,
    `${legendaryPercent(survey).toFixed(1)}% legendaries`,
    `${bankrupt} bots bankrupt`,
  ];
  return `Day ${Number(day.toFixed(2))}/${days}: ${figures.join(", ")}`;
}

export function describeVerdict({ figure, result, target, holds }: Verdict): string {
  return `${figure}: ${describeResult(result)}, ${holds ? "meets" : "MISSES"} ${target}`;
}

/** A row for each figure and a column for each seed. */
export function compareSeeds(bySeed: ReadonlyMap<string, readonly Verdict[]>): Record<string, string | number>[] {
  const rows = new Map<string, Record<string, string | number>>();
  for (const [seed, verdicts] of bySeed) {
    for (const { figure, target, result, holds } of verdicts) {
      const shown = describeResult(result);
      rows.set(figure, { figure, target, ...rows.get(figure), [`seed ${seed}`]: holds ? shown : `${shown} MISSED` });
    }
  }
  return [...rows.values()];
}

function describeResult(result: number): string | number {
  if (Number.isNaN(result)) return "nothing to measure";
  return Number.isFinite(result) ? result : "not in the run";
}
