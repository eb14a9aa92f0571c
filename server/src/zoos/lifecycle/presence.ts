import { TICKS_PER_DAY } from "@builazoo/shared/rules/time";
import { readUnread } from "../../notices/unread.ts";
import { markPresent, noticesToReport } from "../../sim/owner/presence.ts";
import type { Zoo } from "../../sim/zoo.ts";
import { type Clock, ticksInRealSeconds } from "../../world/clock.ts";
import type { ZooContext } from "../context.ts";
import type { LeasedRow } from "./lease.ts";

const PRESENCE_SECONDS = 5 * 60;
/** Longer than a bot ever goes between two turns, so that it is away only if the server was down. */
const BOT_PRESENCE_TICKS = 4 * TICKS_PER_DAY;

interface Owner {
  readonly isBot: boolean;
}

/** The tick up to which an owner who acts now counts as present. */
export function presenceEnd(clock: Clock, { isBot }: Owner): number {
  const ticks = ticksInRealSeconds(clock, PRESENCE_SECONDS);
  return clock.now() + (isBot ? Math.max(ticks, BOT_PRESENCE_TICKS) : ticks);
}

/** For a zoo that is caught up and whose notices are stored. An owner who was away gets a report of those. */
export async function noteSignOfLife({ db, world }: ZooContext, zoo: Zoo, owner: Owner): Promise<void> {
  const count = noticesToReport(zoo);
  const missed = count > 0 ? await readUnread(db.sql, zoo.id, count) : [];
  markPresent(zoo, presenceEnd(world.clock, owner), missed);
}

/** Whether the owner may have been unable to act since the zoo was stored: its last writer failed, or it is banned. */
export function wasCutOff({ wasLeftOpen, status }: LeasedRow): boolean {
  return wasLeftOpen || status !== "open";
}
