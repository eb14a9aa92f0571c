import { REASONS } from "@builazoo/shared/catalog/reasons";
import type { ZooEvent } from "@builazoo/shared/protocol/events";
import type { Refusal } from "@builazoo/shared/protocol/refusals";
import { countVariants } from "@builazoo/shared/rules/animals/album";
import type { Scores } from "@builazoo/shared/rules/animals/worth";
import { sql } from "drizzle-orm";
import { onlyRow, type Sql } from "../../db/database.ts";
import { parameter, prepared } from "../../db/prepared.ts";
import { type LedgerAccount, movesOf, type Transfer } from "../../ledger/postings.ts";
import type { Deal } from "../../market/deals/deal.ts";
import { refusalOf, settlementOf } from "../../market/deals/settlement.ts";
import type { Letter } from "../../market/letters/inbox.ts";
import type { Actor } from "../../market/ownership.ts";
import { noTakings } from "../../sim/owner/purse.ts";
import { publicScores } from "../../sim/owner/scores.ts";
import type { Takings, Zoo } from "../../sim/zoo.ts";
import { type StoredZoo, toSnapshot } from "../format/snapshot.ts";
import { FencedError, type Lease } from "../lifecycle/lease.ts";
import { wakeTickIfDropped } from "../lifecycle/wake-tick.ts";
import type { Receipt } from "./outcomes.ts";
import { entriesFor } from "./register.ts";
import { checkpointOf, type StoredCopy, type Write } from "./stored-copy.ts";

export interface ZooColumns extends StoredZoo, Scores {
  readonly plotLevel: number;
  readonly variants: number;
  readonly births: number;
  readonly renown: number;
  readonly weekRenown: number;
  readonly renownWeek: number;
  readonly seenTick: number;
  readonly storedTick: number;
  readonly wakeTick: number | null;
}

export function columnsOf(zoo: Zoo): ZooColumns {
  return {
    ...toSnapshot(zoo),
    ...publicScores(zoo),
    plotLevel: zoo.levels.plot,
    variants: countVariants(zoo.album),
    births: zoo.deeds.births,
    renown: zoo.renown,
    weekRenown: zoo.weekRenown.renown,
    renownWeek: zoo.weekRenown.week,
    seenTick: Math.min(zoo.presentUntil, zoo.worldTick),
    storedTick: zoo.worldTick,
    wakeTick: wakeTickIfDropped(zoo),
  };
}

export function actorOf(zoo: Zoo): Actor {
  return { zooId: zoo.id, tick: zoo.worldTick };
}

/** What a zoo has been through since it was last stored. */
export interface Change {
  readonly events: readonly ZooEvent[];
  readonly transfers?: readonly Transfer[];
  /** Still to be settled. */
  readonly deal?: Deal;
  /** Those that it has read. */
  readonly letters?: readonly Letter[];
  readonly receipt?: Receipt;
  /** Whether the zoo looks different on the map. */
  readonly changesMap?: boolean;
}

/** A commit that was made. */
export interface Stored {
  readonly ok: true;
  readonly copy: StoredCopy;
}

const STORE_ZOO = [
  "zooId",
  "epoch",
  "checkpoint",
  "patch",
  "figures",
  "tick",
  "moves",
  "letterIds",
  "notices",
  "names",
  "receipt",
  "deal",
  "changesMap",
] as const;

const storedZoo = prepared("store_zoo", (db) =>
  db.select({ code: sql<string | null>`code` }).from(sql`store_zoo${STORE_ZOO.map(parameter)} as code`),
);

/** Whether storing this change takes more than one statement. */
export function needsTransaction(zoo: Zoo, { events, letters }: Change): boolean {
  return entriesFor(actorOf(zoo), events, letters).length > 0;
}

/**
 * Writes a zoo together with all that its snapshot depends on: births, deaths, takings, its deal, the
 * letters that it has read, its notices and its reply. Stored apart, a crash could spend unsaved income or bring a sold animal back.
 * Empties the zoo's takings and new notices. It refuses a deal that cannot be made, and a receipt whose id is known.
 */
export async function storeZoo(
  db: Sql,
  lease: Lease,
  zoo: Zoo,
  change: Change,
  writeOf: (zoo: Zoo) => Write = checkpointOf,
): Promise<Stored | Refusal> {
  const { events, transfers = [], letters = [], receipt, deal, changesMap = false } = change;
  for (const write of entriesFor(actorOf(zoo), events, letters)) await write(db);
  const moves = movesOf([...transfersOf(zoo), ...transfers, ...(deal?.transfers ?? [])]);
  zoo.takings = noTakings();
  const notices = zoo.newNotices.splice(0);
  const { checkpoint, patch, copy } = writeOf(zoo);
  const values: Record<(typeof STORE_ZOO)[number], unknown> = {
    ...lease,
    checkpoint,
    patch,
    figures: JSON.stringify({ ...columnsOf(zoo), snapshot: undefined, patches: copy.patches }),
    tick: zoo.worldTick,
    moves,
    letterIds: letters.map(({ id }) => id),
    notices: jsonUnlessEmpty(notices),
    names: jsonUnlessEmpty(events.filter(({ type }) => type === "animal_renamed")),
    receipt: receipt ? JSON.stringify(receipt) : null,
    deal: deal ? settlementOf(deal) : null,
    // A deal tells the map of its parties itself.
    changesMap: changesMap && !deal,
  };
  const { code } = onlyRow(await storedZoo(db).execute(values));
  if (code === "fenced") throw new FencedError(lease);
  return code === null ? { ok: true, copy } : refusalOf(code, deal);
}

function jsonUnlessEmpty(list: readonly unknown[]): string | null {
  return list.length > 0 ? JSON.stringify(list) : null;
}

/** Income first, so that the purse never dips below zero on the way. */
function transfersOf({ id, takings }: Zoo): Transfer[] {
  const purse: LedgerAccount = { zooId: id };
  return (Object.entries(takings) as [keyof Takings, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([reason, coins]) => {
      // By reason and not by sign, since a refund comes back from whoever was paid.
      const { other } = REASONS[reason];
      return {
        ...(coins > 0 ? { from: other, to: purse } : { from: purse, to: other }),
        amount: Math.abs(coins),
        reason,
      };
    });
}
