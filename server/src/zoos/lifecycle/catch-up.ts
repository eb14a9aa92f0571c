import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import PQueue from "p-queue";
import { applyMessage, type Letter } from "../../market/letters/inbox.ts";
import { noteNews } from "../../sim/owner/notices.ts";
import { advance, type HouseRules, restsFrom } from "../../sim/tick.ts";
import type { Zoo } from "../../sim/zoo.ts";

/** Animals times ticks: under a millisecond of work, since a command waits for a slice at each of its steps. */
const WORK_PER_SLICE = 2500;

/** However many zoos are catching up, a turn of the event loop has one slice. */
const turns = new PQueue({ concurrency: 1 });

/** Lives through the ticks up to `worldTick`, applying each letter at its due tick. */
export async function catchUp(
  zoo: Zoo,
  worldTick: number,
  letters: readonly Letter[],
  rules: HouseRules,
): Promise<ZooEvent[]> {
  const events: ZooEvent[] = [];
  for (const letter of letters) {
    events.push(...(await advanceInSlices(zoo, letter.dueTick, rules)), ...readLetter(zoo, letter));
  }
  events.push(...(await advanceInSlices(zoo, worldTick, rules)));
  return events;
}

function readLetter(zoo: Zoo, { message }: Letter): ZooEvent[] {
  const news = applyMessage(zoo, message);
  noteNews(zoo, news);
  return news;
}

async function advanceInSlices(zoo: Zoo, worldTick: number, rules: HouseRules): Promise<ZooEvent[]> {
  const events: ZooEvent[] = [];
  const fullSlice = Math.ceil(WORK_PER_SLICE / (zoo.animals.length + 1));
  // The first slices are short, since they also work out the pens and the visitors' routes.
  let slice = Math.ceil(fullSlice / 8);
  while (zoo.worldTick + slice < Math.min(worldTick, restsFrom(zoo))) {
    events.push(...advance(zoo, zoo.worldTick + slice, rules));
    slice = Math.min(fullSlice, 2 * slice);
    await turns.add(() => yieldToEventLoop());
  }
  events.push(...advance(zoo, worldTick, rules));
  return events;
}
