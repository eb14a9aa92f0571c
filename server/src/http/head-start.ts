import { ticksInRealSeconds } from "../world/clock.ts";
import type { Services } from "./routes.ts";

/** Longer than the map's pause between two polls. */
const FRESH_SECONDS = 3;

/** So that a script learns of no offer or price before the players who watch the map. */
export async function letMapShowFirst(
  { zoos, mapIndex }: Services,
  offers: readonly { readonly pricedTick: number }[],
): Promise<void> {
  const { clock } = zoos.context.world;
  const freshFrom = clock.now() - ticksInRealSeconds(clock, FRESH_SECONDS);
  if (offers.some(({ pricedTick }) => pricedTick >= freshFrom)) await mapIndex.catchUp();
}
