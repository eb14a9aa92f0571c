import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Letter } from "../market/inbox.ts";
import { noteInDiary } from "../sim/diary.ts";
import { collectGrant, collectRefund, collectSale, collectUnsold, fetchWanted } from "../sim/inputs.ts";
import { advance, type HouseRules, restsFrom } from "../sim/tick.ts";
import type { Zoo } from "../sim/zoo.ts";

/** Animals times ticks: under a millisecond of work, since a command waits for a slice at each of its steps. */
const WORK_PER_SLICE = 4000;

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
    const news = readLetter(zoo, message);
    noteInDiary(zoo, [news]);
    events.push(news);
  }
  events.push(...(await advanceInSlices(zoo, worldTick, rules)));
  return events;
}

function readLetter(zoo: Zoo, message: Letter["message"]): ZooEvent {
  switch (message.type) {
    case "offer_sold":
      return collectSale(zoo, message.offer_id, message.proceeds);
    case "coins_granted":
      return collectGrant(zoo, message.proceeds);
    case "offer_expired":
      return collectUnsold(zoo, message.offer_id);
    case "wanted_expired":
      return collectRefund(zoo, message.wanted_id);
    case "wanted_filled": {
      const { offer_id: offerId, animal, seller, departed_at: departedAt, due_at: dueAt } = message;
      return fetchWanted(zoo, message.wanted_id, { offerId, seller, departedAt, dueAt, animal });
    }
  }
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
