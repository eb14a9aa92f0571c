import { useEffect, useState } from "preact/hooks";

/** The items, of which new ones are let in a few a frame, in order. Putting them all up at once would stall a drag. */
export function useGradually<Item extends { readonly id: unknown }>(items: readonly Item[], perFrame: number): Item[] {
  const [admitted, setAdmitted] = useState(() => idsOf(items.slice(0, perFrame)));
  const shown = items.filter(({ id }) => admitted.has(id));
  useEffect(() => {
    const next = items.filter(({ id }) => !admitted.has(id)).slice(0, perFrame);
    if (next.length > 0) setAdmitted(idsOf([...shown, ...next]));
  });
  return shown;
}

function idsOf(items: readonly { readonly id: unknown }[]): ReadonlySet<unknown> {
  return new Set(items.map(({ id }) => id));
}
