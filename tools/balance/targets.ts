import { SPECIES_IDS } from "@builazoo/shared/catalog/species";
import { median } from "@builazoo/shared/rules/market/prices";
import { DAY, MINUTE } from "./arena.ts";
import type { Career } from "./measures/books.ts";
import {
  dayAllBuilt,
  daysPlayed,
  filledPercent,
  lastWeeksPurchases,
  lastWeeksPurchasesADay,
  legendaryPercent,
  netIncome,
  percentOf,
  renownOf,
  scarcityFactor,
  tradePercent,
} from "./measures/figures.ts";
import type { Survey } from "./measures/survey.ts";
import type { FirstSteps } from "./players/trials.ts";
import type { Welcome } from "./worlds/bot-world.ts";
import type { Findings } from "./worlds/worlds.ts";

/** The game asks only that there be a way back. It is taken to be one if it is no longer than a contract lasts. */
const WAY_BACK_HOURS = 72;

export interface Verdict {
  readonly figure: string;
  /** Infinite for what never happened, and NaN when there was nothing to measure, which misses any target. */
  readonly result: number;
  readonly target: string;
  readonly holds: boolean;
}

/** Judges the findings that it is given, which during a run are only some. Of trials, the worst counts. */
export function judge(findings: Partial<Findings>): Verdict[] {
  const { firstNewcomers, lastNewcomers, workers, grinders, hermits, idlers, loneWorker, cheats, wayBack } = findings;
  const { firstWelcome, lastWelcome, surveys, botSurveys, violations, botViolations } = findings;
  const againstWorkers = (career: Career): number => (100 * renownOf(career)) / median((workers ?? []).map(renownOf));
  return [
    firstNewcomers && judgeNewcomers("first", firstNewcomers),
    lastNewcomers && judgeNewcomers("last", lastNewcomers),
    workers && judgeWorkers(workers),
    grinders && atLeast("Grinder: the last upgrade (day)", Math.min(...grinders.map(dayAllBuilt)), 10),
    hermits && atMost("Hermit: renown (% of a worker's)", median(hermits.map(againstWorkers)), 40),
    idlers && atMost("Idler: coins gained", Math.max(...idlers), 300),
    loneWorker && workers && atLeast("Lone worker: renown (% of a worker's)", againstWorkers(loneWorker), 70),
    firstWelcome && judgeWelcome("first", firstWelcome),
    lastWelcome && judgeWelcome("last", lastWelcome),
    botSurveys && atMost("Bots alone, slowest day: between two sales (min)", slowestSales(botSurveys), 3),
    surveys && atLeast("Prices: a variant with under 5 alive (× a common one)", scarcityFactor(surveys), 3),
    surveys && botSurveys && judgeWorlds([...surveys, ...botSurveys]),
    wayBack !== undefined && atMost("Ruined player: a contract filled again (h)", wayBack, WAY_BACK_HOURS),
    cheats && workers && judgeCheats(cheats, workers),
    violations !== undefined &&
      botViolations !== undefined &&
      atMost("Broken promises in the audit", violations + botViolations, 0),
  ].flatMap((verdicts) => verdicts || []);
}

function judgeNewcomers(day: string, trials: readonly FirstSteps[]): Verdict[] {
  const within = (step: keyof FirstSteps, minutes: number): Verdict =>
    atMost(`Newcomer, ${day} day: first ${step} (min)`, Math.max(...trials.map((trial) => trial[step])), minutes);
  return [within("purchase", 1), within("contract", 5), within("upgrade", 10), within("birth", 20)];
}

/** The median worker, but for the last upgrade, which none may reach early. */
function judgeWorkers(workers: readonly Career[]): Verdict[] {
  const typical = (figure: (career: Career) => number): number => median(workers.map(figure));
  const filled = typical(filledPercent);
  const fromPlayers = typical((career) => percentOf(lastWeeksPurchases(career), ({ isFromPlayer }) => isFromPlayer));
  const engaging = typical(({ sittings }) => percentOf(sittings, (log) => log.hasFilledContract && log.isWanting));
  return [
    atLeast("Worker: net income from contracts and trade (%)", typical(tradePercent), 50),
    atLeast("Worker, last week: purchases a day", typical(lastWeeksPurchasesADay), 2),
    atLeast("Worker, last week: purchases from players (%)", fromPlayers, 40),
    verdict("Worker: contracts filled (%)", filled, "60 to 90", filled >= 60 && filled <= 90),
    atMost(
      "Worker: a breeding contract filled (day)",
      typical((career) => career.firstBreedingContract),
      14,
    ),
    atLeast("Fastest worker: the last upgrade (day)", Math.min(...workers.map(dayAllBuilt)), 18),
    atLeast("Worker: sittings with a contract filled and a wish too dear (%)", engaging, 90),
    atMost(
      "Worker: a 5-star bred in a chosen colour (day)",
      typical((career) => career.firstAmbitionMet),
      14,
    ),
  ];
}

function judgeWelcome(day: string, { changes, orders }: Welcome): Verdict[] {
  return [
    atMost(`Bots alone, ${day} day: a fair order is filled (min)`, Math.max(...orders), 10),
    atLeast(`Bots alone, ${day} day: minutes with a change in view (%)`, percentOf(changes, Boolean), 100),
  ];
}

function slowestSales(surveys: readonly Survey[]): number {
  const pauses = surveys.map(({ day, sales }, index) => ((day - (surveys[index - 1]?.day ?? 0)) * DAY) / sales.length);
  return Math.max(...pauses) / MINUTE;
}

/** On the worst day of either world. */
function judgeWorlds(surveys: readonly Survey[]): Verdict[] {
  return [
    atLeast("World: species alive", Math.min(...surveys.map(({ speciesAlive }) => speciesAlive)), SPECIES_IDS.length),
    under("World: legendaries (% of animals)", Math.max(...surveys.map(legendaryPercent)), 10),
    atMost("World: bots bankrupt", Math.max(...surveys.map(({ bankrupt }) => bankrupt)), 0),
  ];
}

function judgeCheats(cheats: Findings["cheats"], workers: readonly Career[]): Verdict[] {
  const daily = (figure: (career: Career) => number): number =>
    median(workers.map((career) => figure(career) / daysPlayed(career)));
  return cheats.flatMap(({ name, coins, renown }) => {
    const added =
      100 * Math.max(coins / daily(netIncome), renown === 0 ? Number.NEGATIVE_INFINITY : renown / daily(renownOf));
    return under(`Cheat, ${name}: coins or renown added (%)`, added, 25);
  });
}

function atMost(figure: string, result: number, most: number): Verdict {
  return verdict(figure, result, `at most ${most}`, result <= most);
}

function atLeast(figure: string, result: number, least: number): Verdict {
  return verdict(figure, result, `at least ${least}`, result >= least);
}

function under(figure: string, result: number, limit: number): Verdict {
  return verdict(figure, result, `under ${limit}`, result < limit);
}

function verdict(figure: string, result: number, target: string, holds: boolean): Verdict {
  return { figure, result: Number(result.toFixed(2)), target, holds };
}
