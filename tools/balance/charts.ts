import type { Reason } from "@builazoo/shared/catalog/reasons";
import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { median } from "@builazoo/shared/rules/market/prices";
import { init } from "echarts";
import { type Career, totalOf } from "./measures/books.ts";
import { COMMON_FROM, SCARCE_UNDER } from "./measures/figures.ts";
import type { Survey } from "./measures/survey.ts";
import type { SittingLog } from "./players/careers.ts";
import type { Findings } from "./worlds/worlds.ts";

const SIZE = { width: 760, height: 380 };
/** A flow that never reaches this share of the largest would be a flat line at zero. */
const LEAST_FLOW = 0.01;

const BUDGET: Readonly<Record<string, readonly Reason[]>> = {
  Contracts: ["contracts", "breeder_shares"],
  Sales: ["sale"],
  "Gates, less upkeep": ["visitors", "donations", "shop", "food", "care", "wages"],
  Goals: ["rewards"],
  Purchases: ["purchase", "deposit", "refund"],
  Eggs: ["lab"],
  "Pens, research, upgrades": ["building", "research", "upgrades"],
};

interface Chart {
  readonly title: string;
  readonly kind: "line" | "bar";
  /** Each gives its figure for a day, from 0. */
  readonly lines: Readonly<Record<string, (day: number) => number>>;
}

/** SVG, by file name. */
export function drawCharts(findings: Findings): Record<string, string> {
  const charts = Object.entries({ ...playerCharts(findings), ...worldCharts(findings.surveys) });
  return Object.fromEntries(charts.map(([name, chart]) => [`${name}.svg`, draw(chart, findings.surveys.length)]));
}

function playerCharts({ workers, grinders, hermits, loneWorker }: Findings): Record<string, Chart> {
  const kinds = { Worker: workers, Grinder: grinders, Hermit: hermits, "Lone worker": [loneWorker] };
  const byKind = (title: string, figure: keyof SittingLog): Chart => {
    const on = (day: number, { sittings }: Career): number =>
      Number(sittings.findLast((log) => log.day < day + 1)?.[figure]);
    return {
      title,
      kind: "line",
      lines: linesOf(kinds, (careers, day) => median(careers.map((career) => on(day, career)))),
    };
  };
  const meanFlow = (reasons: readonly Reason[], day: number): number =>
    totalOf(
      workers.map(({ flows }) => flows[day] ?? {}),
      reasons,
    ) / workers.length;
  return {
    "worker-budget": {
      title: "A worker's income (+) and spending (−), in coins",
      kind: "bar",
      lines: linesOf(BUDGET, meanFlow),
    },
    renown: byKind("Renown", "renown"),
    upgrades: byKind("Upgrades bought", "upgrades"),
    purse: byKind("Coins in the purse after a sitting", "coins"),
  };
}

function worldCharts(surveys: readonly Survey[]): Record<string, Chart> {
  const fromSurveys = <Line>(
    lines: Record<string, Line>,
    figure: (line: Line, survey: Survey) => number,
  ): Chart["lines"] => linesOf(lines, (line, day) => figure(line, surveys[day] as Survey));
  const rarities = Object.fromEntries(RARITIES.map((rarity) => [`${rarity} ★`, rarity]));
  const supplies = {
    [`Under ${SCARCE_UNDER} alive`]: (alive: number) => alive < SCARCE_UNDER,
    [`${COMMON_FROM} alive or more`]: (alive: number) => alive >= COMMON_FROM,
  };
  return {
    "money-supply": {
      title: "Coins in purses",
      kind: "bar",
      lines: fromSurveys({ Bots: "bots", Players: "players" } as const, (owners, { coins }) => coins[owners]),
    },
    "sources-and-sinks": {
      title: "Sources (+) and sinks (−), in coins",
      kind: "bar",
      lines: fromSurveys(groupReasons(surveys), (reasons, { flows }) => totalOf([flows], reasons)),
    },
    prices: {
      title: "Median price of a 1-star, by how many of its variant there are",
      kind: "line",
      lines: fromSurveys(supplies, (isSo, { sales }) =>
        median(sales.flatMap(({ rarity, alive, price }) => (rarity === 1 && isSo(alive) ? [price] : []))),
      ),
    },
    rarity: {
      title: "Living animals",
      kind: "bar",
      lines: fromSurveys(rarities, (rarity, survey) => survey.rarities[rarity - 1] ?? 0),
    },
  };
}

function groupReasons(surveys: readonly Survey[]): Record<string, Reason[]> {
  const flows = surveys.flatMap((survey) => Object.entries(survey.flows) as [Reason, number][]);
  const least = LEAST_FLOW * Math.max(...flows.map(([, coins]) => Math.abs(coins)));
  const large = new Set(flows.flatMap(([reason, coins]) => (Math.abs(coins) >= least ? [reason] : [])));
  const other = [...new Set(flows.map(([reason]) => reason))].filter((reason) => !large.has(reason));
  return { ...Object.fromEntries([...large].map((reason) => [reason, [reason]])), other };
}

function linesOf<Line>(
  lines: Readonly<Record<string, Line>>,
  figure: (line: Line, day: number) => number,
): Chart["lines"] {
  return Object.fromEntries(Object.entries(lines).map(([name, line]) => [name, (day: number) => figure(line, day)]));
}

function draw({ title, kind, lines }: Chart, length: number): string {
  const days = Array.from({ length }, (_, day) => day);
  const chart = init(null, null, { renderer: "svg", ssr: true, ...SIZE });
  chart.setOption({
    animation: false,
    backgroundColor: "white",
    title: { text: title },
    legend: { type: "plain", bottom: 4 },
    grid: { left: 80, right: 50, top: 60, bottom: 80 },
    xAxis: { type: "category", name: "Day", data: days.map((day) => day + 1) },
    yAxis: { type: "value" },
    series: Object.entries(lines).map(([name, figureOn]) => ({
      name,
      type: kind,
      stack: kind === "bar" ? "all" : undefined,
      data: days.map((day) => Math.round(figureOn(day))),
    })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
