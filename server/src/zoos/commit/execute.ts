import type { ZooEvent } from "@builazoo/shared/protocol/events";
import { type Refusal, refuse } from "@builazoo/shared/protocol/refusals";
import type { Acceptance } from "@builazoo/shared/protocol/replies";
import type { Sql } from "../../db/database.ts";
import type { Granted, Trader } from "../../market/deals/kind.ts";
import { handlerOf } from "../../market/kinds.ts";
import { ZOO_RENAMED } from "../../market/letters/general.ts";
import { fieldsIn, readLetters } from "../../market/letters/inbox.ts";
import { markRead } from "../../notices/unread.ts";
import type { Accepted } from "../../sim/commands/outcome.ts";
import { addReadNotices } from "../../sim/owner/notices.ts";
import { changeOnTheMap } from "../../world/zoo-rows.ts";

export interface Executed extends Pick<Granted, "ok" | "transfers" | "deal"> {
  readonly reply: Acceptance;
  readonly events: readonly ZooEvent[];
}

/** Whether `execute` writes, and so must share a transaction with the storing of the zoo or the reply. */
export function writesBeforeStoring({ request, read, onTheMap }: Accepted): boolean {
  return read !== undefined || onTheMap !== undefined || (request !== undefined && handlerOf(request).writes);
}

/** Does the database's part of a command that the draft accepted. After a refusal, the draft must be thrown away. */
export async function execute(db: Sql, trader: Trader, outcome: Accepted): Promise<Executed | Refusal> {
  const draft = trader.zoo;
  const { request, read, onTheMap } = outcome;
  const granted: Granted | Refusal = request ? await handlerOf(request).handle(db, trader, request) : { ok: true };
  if (!granted.ok) return granted;
  if (read) draft.unreadNotices = await markRead(db, draft.id, read);
  if (onTheMap && "name" in onTheMap && (await wasJustRenamed(db, draft.id))) return refuse("names_locked");
  if (onTheMap) await changeOnTheMap(db, draft.id, onTheMap);
  const events = [...outcome.events, ...(granted.events ?? [])];
  addReadNotices(draft, events);
  return { ...granted, events, reply: { ok: true, ...outcome.answer, ...granted.answer } };
}

/** By an admin, whose letter the zoo has yet to read. The zoo's row is locked, so no other can come meanwhile. */
async function wasJustRenamed(tx: Sql, zooId: string): Promise<boolean> {
  return fieldsIn(await readLetters(tx, zooId, Number.MAX_SAFE_INTEGER), ZOO_RENAMED).length > 0;
}
