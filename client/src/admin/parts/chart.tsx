import type { QueryResult } from "@builazoo/shared/protocol/admin";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { titleOf } from "../plain-words.ts";
import { formatNumber } from "./cells.tsx";

const HEIGHT = 240;
/** They stay apart for colour-blind eyes, and the dashes differ too. */
const COLORS = ["#0072b2", "#d55e00", "#009e73", "#aa4499", "#8a6d00", "#332288", "#555555"];
const DASHES = [undefined, [8, 4], [2, 3]];
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000].flatMap((power) => [power, 2 * power, 5 * power]);
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** The first column is the horizontal axis, and each other is a line. */
export function Chart({ name, result }: { readonly name: string; readonly result: QueryResult }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current;
    if (!element) return;
    const plot = new UPlot(optionsFor(result, element.clientWidth), dataOf(result), element);
    plot.root.querySelector(".u-wrap")?.setAttribute("role", "img");
    plot.root.querySelector(".u-wrap")?.setAttribute("aria-label", `Chart of ${name}. "As a table" gives its figures.`);
    const resizing = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [result]);
  return <div class="chart" ref={holder} />;
}

function dataOf({ columns, rows }: QueryResult): UPlot.AlignedData {
  const sorted = rows.toSorted(([a], [b]) => Number(a) - Number(b));
  const lines = columns.slice(1).map((_, line) => sorted.map((row) => (row[line + 1] ? Number(row[line + 1]) : null)));
  return [sorted.map(([across]) => Number(across)), ...lines];
}

function optionsFor({ columns, rows }: QueryResult, width: number): UPlot.Options {
  const [across = "", ...lines] = columns.map(({ name }) => titleOf(name));
  // Away from the pointer, the legend gives the latest figures.
  const value: UPlot.Series.Value = (plot, _value, line, place) => {
    const figure = plot.data[line]?.[place ?? rows.length - 1];
    return typeof figure === "number" ? formatNumber(figure) : "none";
  };
  const first = Number(rows[0]?.[0]);
  const isWhole = rows.every(([place]) => Number.isInteger(Number(place)));
  const drawn = lines.map((label, line) => ({
    label,
    value,
    width: 2,
    spanGaps: true,
    stroke: COLORS[line % COLORS.length],
    dash: DASHES[line % DASHES.length],
  }));
  return {
    width,
    height: HEIGHT,
    scales: {
      x: { time: false, ...(rows.length === 1 && { range: [first - 1, first + 1] }) },
      // From zero, or a small change would look like a great one.
      y: { range: (_plot, least, most) => UPlot.rangeNum(Math.min(0, least), Math.max(0, most), 0.1, true) },
    },
    legend: {
      markers: { dash: (_plot, line) => ["solid", "dashed", "dotted"][(line - 1) % DASHES.length] ?? "solid" },
    },
    series: [{ label: across, value }, ...drawn],
    axes: [
      { ...(isWhole && { incrs: WHOLE_STEPS }), size: 30 },
      { values: (_plot, marks) => marks.map((mark) => COMPACT.format(mark)) },
    ],
  };
}
