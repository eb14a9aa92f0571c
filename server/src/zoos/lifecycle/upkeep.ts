import { type Routine, repeat } from "../../host/routine.ts";
import { openSocietysAuction } from "../../market/auctions/society.ts";
import { closeBroken, expireDue } from "../../market/kinds.ts";
import { zoosWithLetters } from "../../market/letters/inbox.ts";
import { forgetOldReplies } from "../commit/outcomes.ts";
import { logUnlessClosed } from "../failures.ts";
import type { Zoos } from "../zoos.ts";
import { RENEWAL_PAUSE_MS } from "./lease.ts";
import { vacateIdleSites } from "./settling.ts";
import { startTicking } from "./ticker.ts";
import { wakeDueZoos } from "./waking.ts";

const POLL_PAUSE_MS = 1000;
const SWEEP_PAUSE_MS = 10_000;
const VACATING_PAUSE_MS = 30_000;
const TIDY_PAUSE_MS = 10 * 60 * 1000;
/** Long enough that a script's next command finds the zoo still open. */
const CLOSE_AFTER_MS = 4000;

/** All that a process does for its zoos unasked. */
export function startUpkeep(zoos: Zoos): Routine[] {
  const { db, world } = zoos.context;
  return [
    startTicking(zoos),
    repeat("Renewing leases", RENEWAL_PAUSE_MS, () => zoos.keepLeases()),
    repeat("Polling the inbox", POLL_PAUSE_MS, () => deliverLetters(zoos)),
    repeat("Expiring offers and orders", POLL_PAUSE_MS, () => expireDue(db, world.clock.now())),
    repeat("Closing broken deals", SWEEP_PAUSE_MS, () => closeBroken(db, world.clock.now())),
    repeat("Opening the society's auction", SWEEP_PAUSE_MS, () => openSocietysAuction(db, world)),
    repeat("Closing unused zoos", POLL_PAUSE_MS, () => zoos.closeEach((zoo) => zoo.isUnusedFor(CLOSE_AFTER_MS))),
    repeat("Catching up closed zoos", POLL_PAUSE_MS, (stopped) => wakeDueZoos(zoos, stopped)),
    repeat("Vacating idle sites", VACATING_PAUSE_MS, () =>
      db.transaction((tx) => vacateIdleSites(tx, world.clock.now())),
    ),
    repeat("Forgetting old replies", TIDY_PAUSE_MS, () => forgetOldReplies(db.sql)),
  ];
}

async function deliverLetters(zoos: Zoos): Promise<void> {
  const watched = new Map(zoos.open.filter((zoo) => zoo.isWatched).map((zoo) => [zoo.identity.id, zoo]));
  const addressees = await zoosWithLetters(zoos.context.db.sql, [...watched.keys()]);
  await Promise.all(addressees.map((zooId) => watched.get(zooId)?.catchUp().catch(logUnlessClosed)));
}
