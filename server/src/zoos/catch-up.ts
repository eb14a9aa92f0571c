import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Letter } from "../market/inbox.ts";
import { collectSale } from "../sim/inputs.ts";
import { advance, type HouseRules, restsFrom } from "../sim/tick.ts";
import type { Zoo } from "../sim/zoo.ts";

/** Animals times ticks: a few milliseconds of work. */
const WORK_PER_SLICE = 30_000;

/** Lives through the ticks up to `worldTick`, applying each letter at its due tick. */
export async function catchUp(
  zoo: Zoo,
  worldTick: number,
  letters: readonly Letter[],
  rules: HouseRules,
): Promise<ZooEvent[]> {
  const events: ZooEvent[] = [];
  for (const { dueTick, message } of letters) {
    events.push(...(await advanceInSlices(zoo, dueTick, rules)));
    events.push(collectSale(zoo, message.offer_id, message.proceeds));
  }
  events.push(...(await advanceInSlices(zoo, worldTick, rules)));
  return events;
}

async function advanceInSlices(zoo: Zoo, worldTick: number, rules: HouseRules): Promise<ZooEvent[]> {
  const events: ZooEvent[] = [];
  const slice = Math.ceil(WORK_PER_SLICE / (zoo.animals.length + 1));
  while (zoo.worldTick + slice < Math.min(worldTick, restsFrom(zoo))) {
    events.push(...advance(zoo, zoo.worldTick + slice, rules));
    await yieldToEventLoop();
  }
  events.push(...advance(zoo, worldTick, rules));
  return events;
}
