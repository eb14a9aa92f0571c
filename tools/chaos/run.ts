import { setTimeout as sleep } from "node:timers/promises";
import type { Teardown } from "../../server/src/host/teardown.ts";
import { findDisagreement } from "./agreement.ts";
import { Auditor } from "./auditor.ts";
import { findMisawarded, readAwards } from "./awards.ts";
import { Crowd } from "./crowd.ts";
import { countDeals, DEAL_COMMANDS, dealKindsOf } from "./deals.ts";
import { type Effect, readEffects, startersOf } from "./effects.ts";
import type { Findings } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { reckon } from "./reckoning.ts";
import { EmbeddedStore } from "./rig/embedded-store.ts";
import { buildRig, type Rig } from "./rig/rig.ts";
import { rowsOf } from "./rig/store.ts";
import { faultKindsOf, scheduleOf } from "./schedule.ts";
import { Storm } from "./storm.ts";
import { upgradeInMidPlay } from "./upgrade.ts";

/** In seconds from the program's start, so that a run that falls short still reports within ten minutes. */
const DEADLINES = { storm: 510, answers: 560 };
/** After so many the run has failed, and its commands would be retried until the deadline. */
const MOST_SERVER_ERRORS = 100;
const LOOK_PAUSE_MS = 100;
/** So that the first faults meet play that is under way. */
const DEALS_BEFORE_THE_STORM = 20;

export interface Progress {
  readonly deals: number;
  readonly faults: number;
}

export interface Watcher {
  onProgress(now: Progress): void;
  /** Ends the storm early. All is checked as usual. */
  readonly enough?: AbortSignal;
}

/** Lets the players deal through a storm of faults, and then holds their answers against the world. */
export async function runChaos(plan: Plan, teardown: Teardown, watcher: Watcher): Promise<Findings> {
  const rig = await buildRig(plan, teardown);
  const crowd = new Crowd(rig, plan);
  const failures: unknown[] = [];
  const fail = (error: unknown): void => void failures.push(error);
  const auditor = new Auditor(rig.store);
  const storm = new Storm(rig, crowd, auditor, fail);
  const { journal } = crowd;
  const givingUp = setInterval(() => {
    if (process.uptime() > DEADLINES.answers || journal.serverErrors.length > MOST_SERVER_ERRORS) crowd.dismiss();
  }, LOOK_PAUSE_MS);
  teardown.add(async () => {
    clearInterval(givingUp);
    crowd.dismiss();
    await storm.end().catch(fail);
  });

  const starters = startersOf(await crowd.readAllHoldings());
  // No page outlives an upgrade, so there the players begin as scripts.
  if (!plan.release) await crowd.takeSeats();
  const trading = crowd.trade().catch(fail);
  const upgrade = plan.release ? await upgradeInMidPlay(plan, rig, crowd) : {};
  // The embedded database has one connection. It is audited as each kill and power cut leaves it.
  if (plan.setUp !== "embedded") void auditor.keepWatch(() => crowd.isDismissed);
  await crowd.until(() => journal.counts.deals >= DEALS_BEFORE_THE_STORM);
  storm.rage(scheduleOf(plan)).catch(fail);

  const hasHadEnough = (): boolean =>
    journal.counts.deals >= plan.deals &&
    storm.count >= plan.faults &&
    crowd.hasBoughtFromBot &&
    faultKindsOf(plan).every((kind) => storm.struck[kind]) &&
    dealKindsOf(plan).every((kind) => journal.acknowledged.has(DEAL_COMMANDS[kind]));
  const mustEnd = (): boolean =>
    failures.length > 0 || process.uptime() > DEADLINES.storm || crowd.isDismissed || Boolean(watcher.enough?.aborted);
  for (; !hasHadEnough() && !mustEnd(); await sleep(LOOK_PAUSE_MS)) {
    watcher.onProgress({ deals: journal.counts.deals, faults: storm.count });
  }
  // They deal on until the last outage is over, so that a process that wakes finds its zoos changed.
  await storm.end();
  if (failures.length > 0) throw failures[0];
  crowd.stopTrading();
  await trading;
  if (failures.length > 0) throw failures[0];

  const found = await inspect(rig, crowd, auditor, starters);
  return { ...found, counts: { ...found.counts, ...upgrade }, faults: storm.struck, recoveries: storm.recoveries };
}

async function inspect(
  { store, games, log }: Rig,
  crowd: Crowd,
  auditor: Auditor,
  starters: readonly Effect[],
): Promise<Omit<Findings, "faults" | "recoveries">> {
  const { journal } = crowd;
  const seated = crowd.players.flatMap((player) => (player.link ? [findDisagreement(player, player.link)] : []));
  const [disagreements] = await Promise.all([Promise.all(seated), crowd.seeAuctionsOut()]);
  const zoos = await crowd.readEveryZoo();
  if (store instanceof EmbeddedStore) {
    for (const game of games) await game.kill();
    store.disk.cutPower();
  }
  const { effects, awards, deals } = await store.read(async (db) => {
    const rows = rowsOf(db);
    await auditor.auditAllOf(db.sql);
    return { effects: await readEffects(rows, zoos), awards: await readAwards(rows), deals: await countDeals(rows) };
  });

  return {
    deals: deals.byKind,
    counts: {
      deals_with_bots: deals.withBots,
      acknowledged: journal.entries.filter(({ verdict }) => verdict?.ok).length,
      refused: journal.entries.filter(({ verdict }) => verdict?.ok === false).length,
      retries: journal.counts.retries,
      sent_twice: journal.counts.sentTwice,
      ...(store instanceof EmbeddedStore
        ? {}
        : { statements_cut: store.commits.cuts.statement, transactions_cut: store.commits.cuts.transaction }),
      ...auditor.counts,
      clients_compared: seated.length,
    },
    logged: log.counts,
    breaches: {
      ...reckon(journal.entries, starters, effects),
      misawarded: findMisawarded(journal.entries, awards),
      contradictions: journal.contradictions,
      violations: [...auditor.violations],
      disagreements: disagreements.filter((found) => found !== undefined),
      serverErrors: journal.serverErrors,
      crashes: games.flatMap(({ crashes }) => crashes),
    },
  };
}
