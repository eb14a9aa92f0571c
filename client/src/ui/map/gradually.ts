import { useEffect, useState } from "preact/hooks";

const NEW_PER_FRAME = 2;

/** The items, of which new ones are let in a few a frame, in order. Putting up every sign at once would stall a drag. */
export function useGradually<Item extends { readonly id: string }>(items: readonly Item[]): Item[] {
  const [admitted, setAdmitted] = useState<ReadonlySet<string>>(new Set());
  const shown = items.filter(({ id }) => admitted.has(id));
  useEffect(() => {
    const next = items.filter(({ id }) => !admitted.has(id)).slice(0, NEW_PER_FRAME);
    if (next.length > 0) setAdmitted(new Set([...shown, ...next].map(({ id }) => id)));
  });
  return shown;
}
