export interface Figure {
  readonly figure: string;
  readonly median: number;
  readonly best: number | undefined;
  readonly worst: number | undefined;
  readonly "at most": number;
  readonly holds: boolean;
}

export function summaryOf(figure: string, samples: readonly number[], target: number): Figure {
  const sorted = samples.map((sample) => Number(sample.toPrecision(3))).sort((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? Number.NaN;
  return { figure, median, best: sorted[0], worst: sorted.at(-1), "at most": target, holds: median <= target };
}

/** Prints them, and has the process fail if one misses its target. */
export function report(title: string, figures: readonly Figure[]): void {
  console.log(title);
  console.table(figures);
  process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
}
