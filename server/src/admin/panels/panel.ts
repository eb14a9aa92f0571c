/** One chart or table of the admin page, and of Grafana. */
export interface Panel {
  readonly id: string;
  readonly section: "Economy" | "Market" | "Contracts" | "Animals" | "Players" | "Bots";
  readonly title: string;
  readonly description: string;
  /** For `lines`, the first column is the horizontal axis, and each other column is one line. All are numbers. */
  readonly shape: "lines" | "table";
  readonly sql: string;
}

/** Draws all the history in one of the trend views, which have a row for each period of game days. */
export function trendOf(periods: string, lines: readonly string[]): string {
  return `select game_day::integer,
  ${lines.join(",\n  ")}
from ${periods}
order by 1`;
}

/** A line for a figure as the period has it. */
export function level(column: string): string {
  return `${column}::float8`;
}

/** A line for a period's sum, as a mean for one of its game days. */
export function perDay(column: string): string {
  return `round(${column}::numeric / days, 1)::float8 as ${column}`;
}
