import { CURIOUS, NOVELTIES } from "@builazoo/shared/economy";
import { hasVariant, withVariant } from "@builazoo/shared/rules/animals/album";
import { eventAbout } from "../events.ts";
import type { Moment } from "../moment.ts";
import type { Zoo } from "../zoo.ts";

const TICKS_BETWEEN_LOOKS = 10;

/** A variant is new the first time that it stands in a pen, where visitors can see it. */
export function showNewVariants(zoo: Zoo, { events }: Moment): void {
  if (zoo.tick % TICKS_BETWEEN_LOOKS !== 0) return;
  for (const animal of zoo.animals) {
    if (animal.place !== "pen" || hasVariant(zoo.shown, animal.type, animal.colorId)) continue;
    zoo.shown = withVariant(zoo.shown, animal.type, animal.colorId);
    drawACrowd(zoo, "variant");
    events.push(eventAbout(animal, { type: "variant_shown" }));
  }
}

/**
 * A novelty brings a share of the curious, who buy tickets, and some onlookers with passes. The curious come back on the
 * world's clock, so neither a long sitting nor a stream of births can sell more tickets than there are of them.
 */
export function drawACrowd(zoo: Zoo, novelty: keyof typeof NOVELTIES): void {
  const { share, onlookers } = NOVELTIES[novelty];
  const ticksToRefill = Math.max(0, zoo.curiousFullAt - zoo.worldTick);
  const drawn = share * Math.max(0, CURIOUS.most - ticksToRefill / CURIOUS.ticksEach);
  zoo.curiousFullAt = zoo.worldTick + ticksToRefill + Math.ceil(drawn * CURIOUS.ticksEach);
  zoo.ticketQueue += drawn;
  zoo.gateQueue += drawn + onlookers;
}
