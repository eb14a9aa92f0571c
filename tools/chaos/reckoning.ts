import { type Effect, effectsOf } from "./effects.ts";
import { describe, type Entry } from "./journal.ts";

/** Each finding is a sentence. */
export interface Reckoning {
  readonly unanswered: string[];
  readonly lost: string[];
  readonly repeated: string[];
  readonly refusedYetDone: string[];
}

/** Pairs each acknowledgement with its effects. What is left over, on either side, is a broken promise. */
export function reckon(entries: readonly Entry[], before: readonly Effect[], after: readonly Effect[]): Reckoning {
  const unclaimed = new Map<string, { deed: string; count: number }>();
  const add = ({ deed, made }: Effect, change: number): number => {
    const key = `${deed} ${made ?? ""}`;
    const count = (unclaimed.get(key)?.count ?? 0) + change;
    unclaimed.set(key, { deed, count });
    return count;
  };
  for (const effect of after) add(effect, 1);
  for (const effect of before) add(effect, -1);

  const found: Reckoning = { unanswered: [], lost: [], repeated: [], refusedYetDone: [] };
  const acknowledged = new Set<string>();
  for (const entry of entries) {
    if (!entry.verdict) found.unanswered.push(describe(entry));
    if (!entry.verdict?.ok) continue;
    const effects = effectsOf(entry);
    for (const { deed } of effects) acknowledged.add(deed);
    if (effects.map((effect) => add(effect, -1)).some((count) => count < 0)) found.lost.push(describe(entry));
  }
  for (const [key, { deed, count }] of unclaimed) {
    const findings = acknowledged.has(deed) ? found.repeated : found.refusedYetDone;
    for (let left = count; left > 0; left--) findings.push(`Zoo ${key.trim()}, beyond what was acknowledged`);
  }
  return found;
}
