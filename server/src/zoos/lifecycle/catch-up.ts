import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { applyMessage, type Letter } from "../../market/letters/inbox.ts";
import { NotOnMarketError } from "../../sim/market/listings.ts";
import { noteNews } from "../../sim/owner/notices.ts";
import { advance, type HouseRules, restsFrom } from "../../sim/tick.ts";
import type { Zoo } from "../../sim/zoo.ts";

/** Animals times ticks: under a millisecond of work, since a command waits for a slice at each of its steps. */
const WORK_PER_SLICE = 4000;

export interface CaughtUp {
  readonly events: readonly ZooEvent[];
  /** Those that were applied. */
  readonly letters: readonly Letter[];
  /** Those that speak of an offer or an order that the zoo does not have. They changed nothing. */
  readonly strays: readonly { readonly id: number; readonly fault: string }[];
}

/** Lives through the ticks up to `worldTick`, applying each letter at its due tick. */
export async function catchUp(
  zoo: Zoo,
  worldTick: number,
  due: readonly Letter[],
  rules: HouseRules,
): Promise<CaughtUp> {
  const events: ZooEvent[] = [];
  const letters: Letter[] = [];
  const strays: CaughtUp["strays"][number][] = [];
  for (const letter of due) {
    events.push(...(await advanceInSlices(zoo, letter.dueTick, rules)));
    try {
      const news = applyMessage(zoo, letter.message);
      noteNews(zoo, news);
      events.push(...news);
      letters.push(letter);
    } catch (error) {
      if (!(error instanceof NotOnMarketError)) throw error;
      strays.push({ id: letter.id, fault: error.message });
    }
  }
  events.push(...(await advanceInSlices(zoo, worldTick, rules)));
  return { events, letters, strays };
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
