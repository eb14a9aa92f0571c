import { derived } from "@builazoo/shared/rules/derived";
import { metrics } from "../../host/metrics.ts";
import type { Routine } from "../../host/routine.ts";
import { steadyNow } from "../../host/steady-time.ts";
import { logUnlessClosed } from "../failures.ts";
import type { OpenZoo } from "../open-zoo.ts";
import type { Zoos } from "../zoos.ts";

const SLOT_MS = 25;
/** A round lasts a tick, but no less than this at a fast pace, and no more at a slow one. */
const ROUND_MS = { least: 100, most: 1000 };

/**
 * Brings each watched zoo up to date once a round. Each has its slot in it, so that a thousand zoos do not all tick at
 * the turn of the second, with every command waiting behind them.
 */
export function startTicking(zoos: Zoos): Routine {
  const { clock } = zoos.context.world;
  const slots = Math.round(Math.min(ROUND_MS.most, Math.max(ROUND_MS.least, 1000 / clock.scale)) / SLOT_MS);
  const bySlot = derived((open: readonly OpenZoo[]): OpenZoo[][] => {
    const groups = Array.from({ length: slots }, (): OpenZoo[] => []);
    for (const zoo of open) groups[zoo.serial % slots]?.push(zoo);
    return groups;
  });
  let slot = Math.ceil(steadyNow() / SLOT_MS);
  let timer = setTimeout(tickSlot, SLOT_MS);

  function tickSlot(): void {
    // After a freeze, one round makes up for all that was missed.
    const current = Math.floor(steadyNow() / SLOT_MS);
    if (current - slot > 2 * slots) slot = current - slots;
    const dueAt = slot * SLOT_MS;
    for (const zoo of bySlot(zoos.open)[slot % slots] ?? []) {
      if (zoo.isWatched) void tick(zoo, dueAt);
    }
    slot++;
    timer = setTimeout(tickSlot, Math.max(0, slot * SLOT_MS - steadyNow()));
  }

  /** Nobody waits for it, so that one zoo's slow commit does not hold up the others' ticks. */
  async function tick(zoo: OpenZoo, dueAt: number): Promise<void> {
    await zoo.tick(clock.now(dueAt)).catch(logUnlessClosed);
    metrics.tickLateness.observe(Math.max(0, steadyNow() - dueAt) / 1000);
  }

  return { stop: async () => clearTimeout(timer) };
}
