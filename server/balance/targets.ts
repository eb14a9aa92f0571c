import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { STARTING_PURSE } from "@builazoo/shared/economy";
import { median } from "@builazoo/shared/rules/prices";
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

/** Where there are several trials, the worst counts. */
export function judge(findings: Findings): Verdict[] {
  const { sittings, first, last, pairs, tended, cheats, surveys } = findings;
  const slowest = (step: keyof FirstSitting): number => Math.max(...sittings.map((sitting) => sitting[step]));
  return [
    atMost("New player: first purchase (min)", slowest("purchase"), 1),
    atMost("New player: the animal on the grid (min)", slowest("onGrid"), 2),
    atMost("New player: first upgrade (min)", slowest("upgrade"), 10),
    atMost("New player: first birth (min)", slowest("birth"), 20),
    ...judgeReception("First day", first),
    ...judgeReception("Last day", last),
    atMost("Last day: a breeding pair and its pen (coins)", Math.max(...pairs), STARTING_PURSE),
    atMost("No coins and no animals: an animal again (min)", findings.wayBack, WAY_BACK_MINUTES),
    ...judgeWorld(surveys),
    ...cheats.map(([name, earnings]) => atMost(`Cheat: ${name} (coins/min, against a tended zoo)`, earnings, tended)),
    atMost("Broken promises in the audit", findings.violations, 0),
  ];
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
  const priceIn = (some: readonly Survey[]): number =>
    median(some.flatMap(({ sales }) => sales.map(({ price }) => price)));
  const year = Math.min(YEAR_DAYS, halfWay.day);
  const [firstYear, lastYear] = [
    surveys.filter(({ day }) => day <= year),
    surveys.filter(({ day }) => day > end.day - year),
  ];
  const legendaries = (100 * (end.rarities.at(-1) ?? 0)) / end.rarities.reduce((sum, count) => sum + count, 0);
  return [
    atMost("Bots bankrupt at any survey", Math.max(...surveys.map(({ bankrupt }) => bankrupt)), 0),
    atLeast("Species alive, or native to a lab", end.speciesAtHand, SPECIES_IDS.length),
    { figure: "Legendaries (% of animals)", result: rounded(legendaries), target: "under 10", holds: legendaries < 10 },
    within("Median price, against the first year's", priceIn(lastYear) / priceIn(firstYear), 2),
    within("Median purse, against half way", end.medianPurse / halfWay.medianPurse, 3),
  ];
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
