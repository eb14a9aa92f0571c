import { RARITIES } from "@builazoo/shared/rules/animals/animal";
import { median } from "@builazoo/shared/rules/market/prices";
import { init } from "echarts";
import type { Survey, Trade } from "./survey.ts";

const SIZE = { width: 760, height: 380 };
/** A flow that never reaches this share of the largest would be a flat line at zero. */
const LEAST_FLOW = 0.01;

interface Chart {
  readonly title: string;
  readonly kind: "line" | "bar";
  readonly lines: Readonly<Record<string, (survey: Survey) => number>>;
}

/** SVG, by file name. */
export function drawCharts(surveys: readonly Survey[]): Record<string, string> {
  const byRarity = (figure: (survey: Survey, rarity: number) => number): Chart["lines"] =>
    Object.fromEntries(RARITIES.map((rarity) => [`${rarity} ★`, (survey: Survey) => figure(survey, rarity)]));
  const waitOf = (sales: readonly Trade[], isBot: boolean): number =>
    median(sales.flatMap(({ minutes, isBotSeller }) => (minutes !== null && isBotSeller === isBot ? [minutes] : [])));
  const charts: Record<string, Chart> = {
    "money-supply": {
      title: "Coins in purses",
      kind: "bar",
      lines: { Bots: ({ coins }) => coins.bots, Players: ({ coins }) => coins.players },
    },
    "sources-and-sinks": { title: "Sources (+) and sinks (−), in coins a day", kind: "bar", lines: flowLines(surveys) },
    prices: {
      title: "Median price, in coins",
      kind: "line",
      lines: byRarity(({ sales }, rarity) =>
        median(sales.flatMap((sale) => (sale.rarity === rarity ? [sale.price] : []))),
      ),
    },
    rarity: {
      title: "Living animals",
      kind: "bar",
      lines: byRarity(({ rarities }, rarity) => rarities[rarity - 1] ?? 0),
    },
    "time-to-sell": {
      title: "Median real minutes from listing to sale, queue included",
      kind: "line",
      lines: {
        "Players' offers": ({ sales }) => waitOf(sales, false),
        "Bots' offers": ({ sales }) => waitOf(sales, true),
      },
    },
  };
  return Object.fromEntries(Object.entries(charts).map(([name, chart]) => [`${name}.svg`, draw(chart, surveys)]));
}

function flowLines(surveys: readonly Survey[]): Chart["lines"] {
  const flows = surveys.flatMap((survey) => Object.entries(survey.flows));
  const least = LEAST_FLOW * Math.max(...flows.map(([, coins]) => Math.abs(coins)));
  const large = new Set(flows.flatMap(([reason, coins]) => (Math.abs(coins) >= least ? [reason] : [])));
  const rest = ({ flows: all }: Survey): number =>
    Object.entries(all).reduce((sum, [reason, coins]) => (large.has(reason) ? sum : sum + coins), 0);
  const lines = [...large].map((reason) => [reason, (survey: Survey): number => survey.flows[reason] ?? 0]);
  return { ...Object.fromEntries(lines), other: rest };
}

function draw({ title, kind, lines }: Chart, surveys: readonly Survey[]): string {
  const chart = init(null, null, { renderer: "svg", ssr: true, ...SIZE });
  chart.setOption({
    animation: false,
    backgroundColor: "white",
    title: { text: title },
    legend: { type: "plain", bottom: 4 },
    grid: { left: 80, right: 50, top: 60, bottom: 80 },
    xAxis: { type: "category", name: "Day", data: surveys.map(({ day }) => day) },
    yAxis: { type: "value" },
    series: Object.entries(lines).map(([name, figureOf]) => ({
      name,
      type: kind,
      stack: kind === "bar" ? "all" : undefined,
      data: surveys.map((survey) => Math.round(figureOf(survey))),
    })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
