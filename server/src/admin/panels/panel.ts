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

const MOST_POINTS = 300;

/** Draws all the history of something that has a row a game day: each point is the mean of a run of days. */
export function byGameDay(days: string, lines: readonly string[]): string {
  const means = lines.map((line) => `round(avg(${line}), 1)::float8 as ${line}`);
  return `select max(game_day)::integer as game_day,
  ${means.join(",\n  ")}
from (
  select *, ntile(${MOST_POINTS}) over (order by game_day) as point
  from ${days}
) days
group by point
order by 1`;
}
