import { type ReadonlySignal, signal } from "@preact/signals";
import type { z } from "zod";
import { storageKey } from "./page-address.ts";

export interface Stored<Value> {
  readonly current: ReadonlySignal<Value | undefined>;
  set(value: Value): void;
  clear(): void;
}

/**
 * A value that the browser keeps: for all its tabs, or in `sessionStorage` for this one. Where storage is barred, it
 * lasts for the page.
 */
export function stored<Value>(
  name: string,
  schema: z.ZodType<Value>,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<Value> {
  const key = storageKey(name);
  const read = (): Value | undefined => {
    try {
      return schema.parse(JSON.parse(globalThis[area].getItem(key) ?? ""));
    } catch {
      return undefined;
    }
  };
  const current = signal(read());
  addEventListener("storage", (change) => {
    if (change.key === key) current.value = read();
  });

  const set = (value: Value | undefined): void => {
    current.value = value;
    try {
      if (value === undefined) globalThis[area].removeItem(key);
      else globalThis[area].setItem(key, JSON.stringify(value));
    } catch (error) {
      console.warn(`This browser will not remember ${key}`, error);
    }
  };
  return { current, set, clear: () => set(undefined) };
}
