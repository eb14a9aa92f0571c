import { derived } from "@builazoo/shared/rules/derived";
import type { MapSchema } from "@colyseus/schema";

/** Makes a synced map show these items. Entries are changed in place, so only the fields that differ are sent. */
export function mirror<Item, Entry>(
  map: MapSchema<Entry>,
  items: readonly Item[],
  keyOf: (item: Item) => string,
  create: () => Entry,
  update: (entry: Entry, item: Item) => void,
): void {
  const keys = new Set(items.map(keyOf));
  for (const key of [...map.keys()]) {
    if (!keys.has(key)) map.delete(key);
  }
  for (const item of items) {
    const existing = map.get(keyOf(item));
    const entry = existing ?? create();
    update(entry, item);
    if (!existing) map.set(keyOf(item), entry);
  }
}

/** For what is synced as one text, and is replaced whole when it changes. */
export const jsonOf = derived((unchanging: object): string => JSON.stringify(unchanging));
