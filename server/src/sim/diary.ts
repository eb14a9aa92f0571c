import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Report } from "@builazoo/shared/protocol/office";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Diary, Zoo } from "./zoo.ts";

const WORTH_TELLING: ReadonlySet<ZooEvent["type"]> = new Set([
  "animal_born",
  "animal_hatched",
  "animal_died",
  "animal_sheltered",
  "animal_delivered",
  "offer_sold",
  "offer_expired",
  "wanted_filled",
  "wanted_expired",
  "research_done",
  "coins_granted",
] as const);
const MOST_EVENTS = 60;
/** A shorter absence in which nothing happened gets no report. */
const SHORTEST_QUIET_ABSENCE = 12 * TICKS_PER_HOUR;

export function blankDiary({ tick, coins, admitted }: Pick<Zoo, "tick" | "coins" | "admitted">): Diary {
  return { tick, coins, admitted, events: [], untold: 0 };
}

export function noteInDiary({ diary }: Zoo, events: readonly ZooEvent[]): void {
  if (events.length === 0) return;
  Object.assign(
    diary,
    withEvents(
      diary,
      events.filter(({ type }) => WORTH_TELLING.has(type)),
    ),
  );
}

/** Turns the diary into a report, or adds it to one that is still unread. */
export function reportOnAbsence(zoo: Zoo): Report | null {
  const { diary, report } = zoo;
  const ticks = zoo.tick - diary.tick;
  if (ticks < SHORTEST_QUIET_ABSENCE && diary.events.length === 0) return report;
  const earlier: Report = report ?? { ticks: 0, visitors: 0, coins: 0, events: [], untold: 0 };
  return {
    ticks: earlier.ticks + ticks,
    visitors: earlier.visitors + zoo.admitted - diary.admitted,
    coins: earlier.coins + zoo.coins - diary.coins,
    ...withEvents({ events: earlier.events, untold: earlier.untold + diary.untold }, diary.events),
  };
}

type Told = Pick<Diary, "events" | "untold">;

/** The latest are kept. */
function withEvents({ events, untold }: Told, more: readonly ZooEvent[]): Told {
  const all = [...events, ...more];
  return { events: all.slice(-MOST_EVENTS), untold: untold + Math.max(0, all.length - MOST_EVENTS) };
}
