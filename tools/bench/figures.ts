export interface Figure {
  readonly figure: string;
  readonly result: number;
  readonly target: string;
  readonly holds: boolean;
  /** The measurements behind it. */
  readonly from: string;
}

export function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}

export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
  return quantile(samples, 0.5);
}

export async function rateOf(count: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (1000 * count) / (performance.now() - start);
}

export function atMost(target: number, figure: string, result: number, from: string): Figure {
  return { figure, result: rounded(result), target: `at most ${target}`, holds: result <= target, from };
}

export function atLeast(target: number, figure: string, result: number, from: string): Figure {
  return { figure, result: rounded(result), target: `at least ${target}`, holds: result >= target, from };
}

/** A figure that has no target. */
export function measured(figure: string, result: number, from: string): Figure {
  return { figure, result: rounded(result), target: "none", holds: true, from };
}

/** Their median is judged. */
export function summaryOf(figure: string, samples: readonly number[], target: number): Figure {
  const range = `${rounded(Math.min(...samples))} to ${rounded(Math.max(...samples))}`;
  return atMost(target, figure, median(samples), samples.length > 1 ? range : "");
}

/** Prints them, as a table or with `--json` as one line, and has the process fail if one misses its target. */
export function report(title: string, figures: readonly Figure[]): void {
  if (process.argv.includes("--json")) {
    console.log(JSON.stringify({ title, figures }));
  } else {
    console.log(title);
    console.table(figures);
  }
  process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
}
