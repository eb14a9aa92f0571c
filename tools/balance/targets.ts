import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { STARTING_PURSE } from "@builazoo/shared/economy";
import { median } from "@builazoo/shared/rules/market/prices";
import type { FirstSitting } from "./newcomers.ts";
import type { Findings, Reception } from "./run.ts";
import type { Survey } from "./survey.ts";

const YEAR_DAYS = 28;
/** The rules ask only that there be a way back. An hour is taken as the most that a player would wait. */
const WAY_BACK_MINUTES = 60;

export interface Verdict {
  readonly figure: string;
  readonly result: number;
  readonly target: string;
  readonly holds: boolean;
}

/** Judges the findings that it is given, which during a run are only some. Of several trials, the worst counts. */
export function judge(findings: Partial<Findings>): Verdict[] {
  const { sittings, first, last, pairs, wayBack, tended, cheats, surveys, violations } = findings;
  return [
    sittings && judgeSittings(sittings),
    first && judgeReception("First day", first),
    last && judgeReception("Last day", last),
    pairs && atMost("Last day: a breeding pair and its pen (coins)", Math.max(...pairs), STARTING_PURSE),
    wayBack !== undefined && atMost("No coins and no animals: an animal again (min)", wayBack, WAY_BACK_MINUTES),
    surveys && judgeWorld(surveys),
    tended !== undefined && cheats && judgeCheats(cheats, tended),
    violations !== undefined && atMost("Broken promises in the audit", violations, 0),
  ].flatMap((verdicts) => verdicts || []);
}

function judgeSittings(sittings: readonly FirstSitting[]): Verdict[] {
  const slowest = (step: keyof FirstSitting): number => Math.max(...sittings.map((sitting) => sitting[step]));
  return [
    atMost("New player: first purchase (min)", slowest("purchase"), 1),
    atMost("New player: the animal on the grid (min)", slowest("onGrid"), 2),
    atMost("New player: first upgrade (min)", slowest("upgrade"), 10),
    atMost("New player: first birth (min)", slowest("birth"), 20),
  ];
}

function judgeCheats(cheats: Findings["cheats"], tended: number): Verdict[] {
  return cheats.map(([name, earnings]) => atMost(`Cheat: ${name} (coins/min, against a tended zoo)`, earnings, tended));
}

function judgeReception(when: string, { offers, orders }: Reception): Verdict[] {
  return [
    atMost(`${when}: a first offer at its value sells (min)`, Math.max(...offers), 10),
    atLeast(
      `${when}: species whose fair order is filled in 30 min`,
      orders.filter((wait) => wait <= 30).length,
      orders.length,
    ),
  ];
}

function judgeWorld(surveys: readonly Survey[]): Verdict[] {
  const [halfWay, end] = [surveys[(surveys.length - 1) >> 1], surveys.at(-1)];
  if (!halfWay || !end) throw new Error("The run was too short for a survey");
  const year = Math.min(YEAR_DAYS, halfWay.day);
  const [firstYear, lastYear] = [
    surveys.filter(({ day }) => day <= year),
    surveys.filter(({ day }) => day > end.day - year),
  ];
  const legendaries = legendaryPercent(end);
  return [
    atMost("Bots bankrupt at any survey", Math.max(...surveys.map(({ bankrupt }) => bankrupt)), 0),
    atLeast("Species alive, or native to a lab", end.speciesAtHand, SPECIES_IDS.length),
    { figure: "Legendaries (% of animals)", result: rounded(legendaries), target: "under 10", holds: legendaries < 10 },
    within("Median price, against the first year's", medianPrice(lastYear) / medianPrice(firstYear), 2),
    within("Median purse, against half way", end.medianPurse / halfWay.medianPurse, 3),
  ];
}

export function medianPrice(surveys: readonly Survey[]): number {
  return median(surveys.flatMap(({ sales }) => sales.map(({ price }) => price)));
}

export function legendaryPercent({ rarities }: Survey): number {
  return (100 * (rarities.at(-1) ?? 0)) / rarities.reduce((sum, count) => sum + count, 0);
}

function atMost(figure: string, result: number, most: number): Verdict {
  return { figure, result: rounded(result), target: `at most ${rounded(most)}`, holds: result <= most };
}

function atLeast(figure: string, result: number, least: number): Verdict {
  return { figure, result, target: `at least ${least}`, holds: result >= least };
}

function within(figure: string, ratio: number, factor: number): Verdict {
  return { figure, result: rounded(ratio), target: `within ${factor}×`, holds: ratio <= factor && ratio >= 1 / factor };
}

function rounded(figure: number): number {
  return Number(figure.toFixed(2));
}
