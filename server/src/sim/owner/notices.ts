import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { makesNotice } from "@builazoo/shared/protocol/notices";
import type { Zoo } from "../zoo.ts";
import { notePayments } from "./diary.ts";

/** Keeps what has just happened without the owner's doing, for them to read. */
export function noteNews(zoo: Zoo, events: readonly ZooEvent[]): void {
  const count = addNotices(zoo, events, false);
  zoo.unreadNotices += count;
  zoo.diary.notices += count;
  notePayments(zoo, events);
}

/** Keeps what the owner has just done. It belongs in their history, but is no news to them. */
export function addReadNotices(zoo: Zoo, events: readonly ZooEvent[]): void {
  addNotices(zoo, events, true);
}

/** For a zoo that has nobody to read them. */
export function forgetNotices(zoo: Zoo): void {
  zoo.newNotices = [];
  zoo.unreadNotices = 0;
  zoo.diary.notices = 0;
}

function addNotices(zoo: Zoo, events: readonly ZooEvent[], isRead: boolean): number {
  const kept = events.filter(makesNotice);
  zoo.newNotices.push(...kept.map((event) => ({ tick: zoo.worldTick, event, isRead })));
  return kept.length;
}
