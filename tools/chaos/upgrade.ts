import { setTimeout as sleep } from "node:timers/promises";
import { isAnyOf } from "../../server/src/db/database.ts";
import { commandOutcomes } from "../../server/src/db/schema.ts";
import type { Crowd } from "./crowd.ts";
import type { Findings } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { type Rig, scriptsFor } from "./rig/rig.ts";

/** Of the run's deals, those that are made on the earlier release. */
const SHARE_BEFORE = 0.15;
const ANSWERS_LOST_FOR_MS = 700;

/**
 * Upgrades in mid-play. The last answers of the earlier release are lost, one of its processes is stopped and the other
 * is killed, and this release must answer the retries.
 */
export async function upgradeInMidPlay(plan: Plan, { games, store }: Rig, crowd: Crowd): Promise<Findings["counts"]> {
  const { journal } = crowd;
  await crowd.until(() => journal.counts.deals >= plan.deals * SHARE_BEFORE);
  await crowd.sendAllTwice(async () => {
    await sleep(ANSWERS_LOST_FOR_MS);
    for (const { front } of games) front.isLosingAnswers = true;
    await sleep(ANSWERS_LOST_FOR_MS);
  });
  await Promise.all(games.map((game, index) => game.kill(index === 0 ? "SIGTERM" : "SIGKILL")));
  const inFlight = journal.entries.filter(({ verdict }) => !verdict).map(({ command }) => command.id);
  const stored = await store.read((db) => db.sql.$count(commandOutcomes, isAnyOf(commandOutcomes.commandId, inFlight)));

  for (const { front } of games) front.isLosingAnswers = false;
  await Promise.all(games.map((game) => game.start()));
  for (const script of scriptsFor(plan)) await store.read((db) => db.sql.execute(script));
  await crowd.takeSeats();
  return { upgrades: 1, in_flight_across_upgrade: inFlight.length, stored_before_upgrade: stored };
}
