import { type ReadonlySignal, signal } from "@preact/signals";
import type { z } from "zod";

export interface Stored<Value> {
  readonly current: ReadonlySignal<Value | undefined>;
  set(value: Value): void;
  clear(): void;
}

/** A value that the browser keeps, and that all its tabs share. Where storage is barred, it lasts for the page. */
export function stored<Value>(key: string, schema: z.ZodType<Value>): Stored<Value> {
  const read = (): Value | undefined => {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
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
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch (error) {
      console.warn(`This browser will not remember ${key}`, error);
    }
  };
  return { current, set, clear: () => set(undefined) };
}
