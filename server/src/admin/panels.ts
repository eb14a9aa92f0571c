/** One chart or table of the admin page, and of Grafana. */
export interface Panel {
  readonly id: string;
  readonly section: "Economy" | "Market" | "Animals" | "Players" | "Bots";
  readonly title: string;
  readonly description: string;
  /** For `lines`, the first column is the horizontal axis, and each other column is one line. All are numbers. */
  readonly shape: "lines" | "table";
  readonly sql: string;
}

export const PANELS: readonly Panel[] = [];
