import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Report } from "@builazoo/shared/protocol/office";
import { TICKS_PER_HOUR } from "@builazoo/shared/rules/time";
import type { Zoo } from "../zoo.ts";
import { addCoins, blankDiary } from "./diary.ts";

const MOST_EVENTS = 60;
/** A shorter absence in which nothing happened gets no report. */
const SHORTEST_QUIET_ABSENCE = 12 * TICKS_PER_HOUR;

const NO_REPORT: Report = {
  ticks: 0,
  visitors: 0,
  coins: 0,
  coins_by_reason: {},
  events: [],
  notice_ids: [],
  untold: 0,
};

export interface MissedNotice {
  readonly id: number;
  readonly event: ZooEvent;
}

export function isAway(zoo: Zoo): boolean {
  return zoo.worldTick >= zoo.presentUntil;
}

export function markAway(zoo: Zoo): void {
  zoo.presentUntil = Math.min(zoo.presentUntil, zoo.worldTick);
}

/** The owner's last page has closed. They saw all that happened until now, unless they were away already. */
export function markLeaving(zoo: Zoo): void {
  if (!isAway(zoo)) zoo.diary = blankDiary(zoo);
  markAway(zoo);
}

/** How many of the latest unread notices `markPresent` needs. */
export function noticesToReport(zoo: Zoo): number {
  return isAway(zoo) ? Math.min(zoo.diary.notices, MOST_EVENTS) : 0;
}

/** The owner gives a sign of life. One who was away finds a report of what they `missed`, which is oldest first. */
export function markPresent(zoo: Zoo, untilWorldTick: number, missed: readonly MissedNotice[] = []): void {
  if (isAway(zoo)) zoo.report = reportOnAbsence(zoo, missed);
  zoo.diary = blankDiary(zoo);
  zoo.presentUntil = Math.max(zoo.presentUntil, untilWorldTick);
}

/** Makes a report, or adds to one that has not been dismissed. It keeps the latest events, and counts the others. */
function reportOnAbsence(zoo: Zoo, missed: readonly MissedNotice[]): Report | null {
  const { diary, report } = zoo;
  const ticks = zoo.tick - diary.tick;
  if (ticks < SHORTEST_QUIET_ABSENCE && missed.length === 0) return report;
  const earlier = report ?? NO_REPORT;
  const events = [...earlier.events, ...missed.map(({ event }) => event)].slice(-MOST_EVENTS);
  const coins = { ...earlier.coins_by_reason };
  for (const [reason, amount] of Object.entries(diary.coinsByReason)) addCoins(coins, reason, amount);
  return {
    ticks: earlier.ticks + ticks,
    visitors: earlier.visitors + zoo.admitted - diary.admitted,
    coins: Object.values(coins).reduce((sum, amount) => sum + amount, 0),
    coins_by_reason: coins,
    events,
    notice_ids: [...earlier.notice_ids, ...missed.map(({ id }) => id)].slice(-MOST_EVENTS),
    untold: earlier.untold + earlier.events.length + diary.notices - events.length,
  };
}
