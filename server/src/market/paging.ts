import type { SQL } from "drizzle-orm";

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The cursor of the next page, or null on the last. */
  readonly next: number | null;
}

/** The condition of a filter that may have been left out. */
export function given<Value>(value: Value | undefined, condition: (value: Value) => SQL | undefined): SQL | undefined {
  return value === undefined ? undefined : condition(value);
}
