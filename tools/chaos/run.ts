import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { onlyRow } from "../../server/src/db/database.ts";
import type { Teardown } from "../../server/src/host/teardown.ts";
import { findDisagreement } from "./agreement.ts";
import { Auditor } from "./auditor.ts";
import { findMisawarded, hastenAuctions, readAwards } from "./awards.ts";
import { Crowd } from "./crowd.ts";
import { readEffects } from "./effects.ts";
import type { Plan } from "./plan.ts";
import { type Reckoning, reckon } from "./reckoning.ts";
import { buildRig } from "./rig.ts";
import { type FaultKind, scheduleOf } from "./schedule.ts";
import { type Recovery, Storm } from "./storm.ts";

/** In seconds from the program's start, so that a run that falls short still reports within ten minutes. */
const DEADLINES = { storm: 510, answers: 560 };
const LOOK_PAUSE_MS = 100;
const AWAITED = ["accept_proposal", "hire_stud", "place_bid"] as const;

const Trades = z.record(
  z.enum(["trades", "bot_trades", "contracts", "returns", "proposals", "studs", "auctions"]),
  z.int(),
);
const COUNT_TRADES = `
  select count(*)::int as trades, count(*) filter (where buyer.is_bot or seller.is_bot)::int as bot_trades,
    (select count(*)::int from deals where buyer = 'city') as contracts,
    (select count(*)::int from deals where buyer = 'reserve') as returns,
    (select count(*)::int from deals where kind = 'proposal') as proposals,
    (select count(*)::int from deals where kind = 'stud') as studs,
    (select count(*)::int from deals where kind = 'auction' and seller = 'zoo') as auctions
  from dashboard.trades join zoos buyer on buyer.id = buyer_zoo_id join zoos seller on seller.id = seller_zoo_id`;

export interface Findings {
  readonly counts: z.infer<typeof Trades> & Readonly<Record<string, number>>;
  readonly faults: Readonly<Record<FaultKind, number>>;
  readonly recoveries: readonly Recovery[];
  /** How often the game logged each warning and error. */
  readonly logged: Readonly<Record<string, number>>;
  readonly breaches: Readonly<
    Reckoning &
      Record<"misawarded" | "contradictions" | "violations" | "disagreements" | "serverErrors" | "crashes", string[]>
  >;
}

export interface Progress {
  readonly trades: number;
  readonly faults: number;
}

/** Lets the players trade through a storm of faults, and then holds their answers against the world. */
export async function runChaos(plan: Plan, teardown: Teardown, onProgress: (now: Progress) => void): Promise<Findings> {
  const rig = await buildRig(plan, teardown);
  const crowd = new Crowd(rig, plan);
  const failures: unknown[] = [];
  const fail = (error: unknown): void => void failures.push(error);
  const storm = new Storm(rig, crowd, fail);
  const auditor = new Auditor(rig);
  const { journal } = crowd;
  const givingUp = setTimeout(() => crowd.dismiss(), (DEADLINES.answers - process.uptime()) * 1000);
  teardown.add(async () => {
    clearTimeout(givingUp);
    crowd.dismiss();
    await storm.end().catch(fail);
  });

  await crowd.takeSeats();
  const before = await readEffects(rig, await crowd.readEveryZoo());
  void auditor.keepWatch(() => crowd.isDismissed);
  void hastenAuctions(rig, () => crowd.isDismissed);
  const trading = crowd.trade().catch(fail);
  storm.rage(scheduleOf(plan)).catch(fail);

  const hasHadEnough = (): boolean =>
    journal.counts.trades >= plan.trades &&
    storm.count >= plan.faults &&
    AWAITED.every((type) => journal.acknowledged.has(type));
  while (!hasHadEnough() && failures.length === 0 && process.uptime() < DEADLINES.storm && !crowd.isDismissed) {
    onProgress({ trades: journal.counts.trades, faults: storm.count });
    await sleep(LOOK_PAUSE_MS);
  }
  // They trade on until the last outage is over, so that a process that wakes finds its zoos changed.
  await storm.end();
  if (failures.length > 0) throw failures[0];
  crowd.stopTrading();
  await trading;
  if (failures.length > 0) throw failures[0];

  const awards = await readAwards(rig, () => crowd.isDismissed);
  const seated = crowd.players.flatMap((player) => (player.link ? [findDisagreement(player, player.link)] : []));
  const disagreements = (await Promise.all(seated)).filter((found) => found !== undefined);
  const after = await readEffects(rig, await crowd.readEveryZoo());
  await auditor.audit();

  return {
    counts: {
      ...onlyRow(await rig.rows(Trades, COUNT_TRADES)),
      acknowledged: journal.entries.filter(({ verdict }) => verdict?.ok).length,
      refused: journal.entries.filter(({ verdict }) => verdict?.ok === false).length,
      retries: journal.counts.retries,
      sent_twice: journal.counts.sentTwice,
      statements_cut: rig.commits.cuts.statement,
      transactions_cut: rig.commits.cuts.transaction,
      audits: auditor.audits,
      clients_compared: seated.length,
    },
    faults: storm.struck,
    recoveries: storm.recoveries,
    logged: rig.log.counts,
    breaches: {
      ...reckon(journal.entries, before, after),
      misawarded: findMisawarded(journal.entries, awards),
      contradictions: journal.contradictions,
      violations: [...auditor.violations],
      disagreements,
      serverErrors: journal.serverErrors,
      crashes: rig.games.flatMap(({ crashes }) => crashes),
    },
  };
}
